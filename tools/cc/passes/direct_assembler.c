// Tells NVIDIA's assembler each kernel's group size, and how many registers it may take.
#include "kernels.h"
#include "passes.h"

enum { LARGE_BLOCK = 32 }; // in sums

// The assembler saves registers so that more groups fit. A kernel that carries a block of sums from
// one barrier to the next, as a product of matrices does, needs them to read ahead instead.
static bool sums_in_blocks(LLVMValueRef kernel) {
  bool has_barrier = false;
  size_t sums = 0;
  size_t most_sums = 0;
  EACH_INSTRUCTION (step, kernel) {
    has_barrier |= LLVMIsACallInst(step) &&
                   starts_with(name_of(LLVMGetCalledValue(step)), "llvm.nvvm.barrier");
    if (!LLVMIsAPHINode(step))
      sums = 0;
    else if (LLVMCanValueUseFastMathFlags(step))
      sums += is_kind(step, LLVMVectorTypeKind) ? LLVMGetVectorSize(LLVMTypeOf(step)) : 1;
    most_sums = sums > most_sums ? sums : most_sums;
  }
  return has_barrier && most_sums >= LARGE_BLOCK;
}

void direct_assembler(LLVMModuleRef module, const Options *options) {
  EACH_FUNCTION (kernel, module) {
    if (!is_kernel(kernel))
      continue;
    GroupSize size = required_size(kernel);
    if (size.x)
      set_setting(kernel, "nvvm.reqntid", text("%lu,%lu,%lu", size.x, size.y, size.z));
    if (size.x && !options->register_limit && sums_in_blocks(kernel))
      set_setting(kernel, "nvvm.minctasm", "1");
    if (options->register_limit)
      set_setting(kernel, "nvvm.maxnreg", text("%d", options->register_limit));
  }
}
