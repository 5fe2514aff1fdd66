#include "amdgcn/hsa/code_object.h"
#include "clcrt/primitives/work_item.h"

CLC_PRIMITIVE uint __clc_dimension_count(void) { return __clc_dispatch()->setup & 3; }

CLC_INLINE size_t __clc_by_version(size_t v4, size_t v5) {
  return __clc_has_v5_arguments() ? v5 : v4;
}

// LLVM takes a variable address for a use of every implicit argument, and then asks the runtime for
// a host call buffer, which not every machine can give. So x and y are read from both places.
// Version 5's z lies beyond the end of version 4's arguments.
CLC_PRIMITIVE size_t __clc_global_offset(uint d) {
  constant ulong *v4 = __clc_v4()->global_offset;
  constant ulong *v5 = __clc_v5()->global_offset;
  size_t x = __clc_by_version(v4[0], v5[0]);
  size_t y = __clc_by_version(v4[1], v5[1]);
  size_t z = __clc_has_v5_arguments() ? v5[2] : v4[2];
  return d == 0 ? x : d == 1 ? y : z;
}
