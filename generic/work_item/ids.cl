// The work-item functions. Beyond the third dimension an id is 0 and a size is 1.
#include "clcrt/primitives/work_item.h"

CLC_INLINE size_t __clc_id_from_offset(uint d) {
  return (size_t)__clc_group_id(d) * __clc_enqueued_local_size(d) + __clc_local_id(d);
}

CLC_BUILTIN uint get_work_dim(void) { return __clc_dimension_count(); }

CLC_BUILTIN size_t get_local_id(uint d) { return d < 3 ? __clc_local_id(d) : 0; }
CLC_BUILTIN size_t get_group_id(uint d) { return d < 3 ? __clc_group_id(d) : 0; }
CLC_BUILTIN size_t get_global_offset(uint d) { return d < 3 ? __clc_global_offset(d) : 0; }
CLC_BUILTIN size_t get_global_id(uint d) {
  return d < 3 ? __clc_global_offset(d) + __clc_id_from_offset(d) : 0;
}

CLC_BUILTIN size_t get_local_size(uint d) { return d < 3 ? __clc_local_size(d) : 1; }
CLC_BUILTIN size_t get_num_groups(uint d) { return d < 3 ? __clc_group_count(d) : 1; }
CLC_BUILTIN size_t get_global_size(uint d) { return d < 3 ? __clc_global_size(d) : 1; }
CLC_BUILTIN size_t get_enqueued_local_size(uint d) {
  return d < 3 ? __clc_enqueued_local_size(d) : 1;
}

CLC_BUILTIN size_t get_local_linear_id(void) { return __clc_local_linear_id(); }
CLC_BUILTIN size_t get_global_linear_id(void) {
  size_t row = __clc_id_from_offset(2) * __clc_global_size(1) + __clc_id_from_offset(1);
  return row * __clc_global_size(0) + __clc_id_from_offset(0);
}
