#include "amdgcn/hsa/code_object.h"
#include "clcrt/primitives/work_item.h"

CLC_PRIMITIVE uint __clc_dimension_count(void) { return __clc_dispatch()->setup & 3; }

CLC_PRIMITIVE size_t __clc_global_offset(uint d) {
  return __clc_has_v5_arguments() ? __clc_v5()->global_offset[d] : __clc_v4()->global_offset[d];
}
