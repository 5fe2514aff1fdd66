#include "clcrt/base.h"

CLC_BUILTIN size_t get_global_id(uint dimension) {
  switch (dimension) {
  case 0:
    return (size_t)__nvvm_read_ptx_sreg_ctaid_x() * __nvvm_read_ptx_sreg_ntid_x() +
           __nvvm_read_ptx_sreg_tid_x();
  case 1:
    return (size_t)__nvvm_read_ptx_sreg_ctaid_y() * __nvvm_read_ptx_sreg_ntid_y() +
           __nvvm_read_ptx_sreg_tid_y();
  case 2:
    return (size_t)__nvvm_read_ptx_sreg_ctaid_z() * __nvvm_read_ptx_sreg_ntid_z() +
           __nvvm_read_ptx_sreg_tid_z();
  default:
    return 0;
  }
}
