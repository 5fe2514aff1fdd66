// LLVM turns each printf into a call of this, and stores of the format's number and the arguments.
// If the result is null it stores nothing, and printf returns -1.
#include "amdgcn/hsa/code_object.h"
#include "amdgcn/hsa/printf_buffer.h"

global char *__printf_alloc(uint size) {
  return __clc_claim_record((global __clc_printf_buffer *)__clc_hsa_printf_buffer(), size);
}
