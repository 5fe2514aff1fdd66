// The work-item primitives of the model, over launch.c and group.c.
#include "clcrt/primitives/work_item.h"

extern global uint model_dimensions;
extern global size_t model_global_size[3];
extern global size_t model_global_offset[3];
extern global uint model_enqueued_local_size[3];
extern global uint model_group_count[3];
extern global uint model_group_id[3];
extern global uint model_local_size[3];
extern const global uint *global model_local_id;

void model_barrier(void);

CLC_PRIMITIVE uint __clc_dimension_count(void) { return model_dimensions; }
CLC_PRIMITIVE size_t __clc_global_size(uint d) { return model_global_size[d]; }
CLC_PRIMITIVE size_t __clc_global_offset(uint d) { return model_global_offset[d]; }
CLC_PRIMITIVE uint __clc_enqueued_local_size(uint d) { return model_enqueued_local_size[d]; }
CLC_PRIMITIVE uint __clc_group_count(uint d) { return model_group_count[d]; }
CLC_PRIMITIVE uint __clc_group_id(uint d) { return model_group_id[d]; }
CLC_PRIMITIVE uint __clc_local_size(uint d) { return model_local_size[d]; }
CLC_PRIMITIVE uint __clc_local_id(uint d) { return model_local_id[d]; }

CLC_PRIMITIVE void __clc_barrier(cl_mem_fence_flags flags) {
  (void)flags;
  model_barrier();
}

CLC_PRIMITIVE void __clc_memory_fence(memory_scope scope) {
  (void)scope;
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}
