// Work-items under NVIDIA's OpenCL driver, and under a CUDA launch.
#include "clcrt/primitives/work_item.h"

#define CLC_XYZ(dimension, NAME)                                                               \
  __clc_along(dimension, __nvvm_read_ptx_sreg_##NAME##_x(), __nvvm_read_ptx_sreg_##NAME##_y(), \
              __nvvm_read_ptx_sreg_##NAME##_z())

// The driver's registers, which clang has no builtins for.
#define CLC_DRIVER_REGISTER(NAME, NUMBER) \
  __attribute__((const)) uint __clc_##NAME(void) __asm("llvm.nvvm.read.ptx.sreg.envreg" #NUMBER);
CLC_DRIVER_REGISTER(offset_x, 3)
CLC_DRIVER_REGISTER(offset_y, 4)
CLC_DRIVER_REGISTER(offset_z, 5)
CLC_DRIVER_REGISTER(driver_dimensions, 9)

CLC_PRIMITIVE uint __clc_local_id(uint d) { return CLC_XYZ(d, tid); }
CLC_PRIMITIVE uint __clc_local_size(uint d) { return CLC_XYZ(d, ntid); }
CLC_PRIMITIVE uint __clc_enqueued_local_size(uint d) { return __clc_local_size(d); }
CLC_PRIMITIVE uint __clc_group_id(uint d) { return CLC_XYZ(d, ctaid); }
CLC_PRIMITIVE uint __clc_group_count(uint d) { return CLC_XYZ(d, nctaid); }
CLC_PRIMITIVE uint __clc_dimension_count(void) { return __clc_driver_dimensions(); }

CLC_PRIMITIVE size_t __clc_global_size(uint d) {
  return (size_t)__clc_group_count(d) * __clc_local_size(d);
}

CLC_PRIMITIVE size_t __clc_global_offset(uint d) {
  return __clc_along(d, __clc_offset_x(), __clc_offset_y(), __clc_offset_z());
}

// The instruction orders all memory for the group.
CLC_PRIMITIVE void __clc_barrier(cl_mem_fence_flags flags) {
  (void)flags;
  __syncthreads();
}

CLC_PRIMITIVE void __clc_memory_fence(memory_scope scope) {
  if (scope == __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES)
    __nvvm_membar_sys();
  else if (scope == memory_scope_device)
    __nvvm_membar_gl();
  else
    __nvvm_membar_cta();
}
