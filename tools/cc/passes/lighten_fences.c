// Programs put a fence on local memory between the steps of a warp's exchange. Work-items of
// different warps can wait for each other only through atomic or volatile reads. So in a kernel
// that has none of local memory, such a fence need order only its own warp, and waits for nothing.
#include "passes.h"

#include <string.h>

// See ptx/memory_fence.cl.
static const char LOCAL_FENCE[] = "membar.cta; // for local memory";
static const char WARP_FENCE[] = "{ .reg .b32 lanes; activemask.b32 lanes; bar.warp.sync lanes; }";

static const char *assembly_of(LLVMValueRef instruction) {
  LLVMValueRef callee = LLVMIsACallInst(instruction) ? LLVMGetCalledValue(instruction) : NULL;
  return callee && LLVMIsAInlineAsm(callee) ? LLVMGetInlineAsmAsmString(callee, &(size_t){0})
                                            : NULL;
}

static bool may_wait(LLVMValueRef instruction) {
  const char *assembly = assembly_of(instruction);
  if (assembly)
    return strchr(assembly, '[') && (!strstr(assembly, ".global") || strstr(assembly, ".shared"));
  if (LLVMIsACallInst(instruction))
    return !LLVMIsAIntrinsicInst(instruction);
  if (!LLVMIsALoadInst(instruction))
    return LLVMIsAAtomicRMWInst(instruction) || LLVMIsAAtomicCmpXchgInst(instruction);
  unsigned space = space_of(LLVMGetOperand(instruction, 0));
  return (LLVMGetVolatile(instruction) || LLVMIsAtomic(instruction)) &&
         (space == LOCAL || space == GENERIC);
}

void lighten_fences(LLVMModuleRef module, const Options *options) {
  (void)options;
  EACH_FUNCTION (kernel, module) {
    bool never_waits = is_kernel(kernel);
    EACH_INSTRUCTION (instruction, kernel)
      never_waits = never_waits && !may_wait(instruction);
    EACH_INSTRUCTION (fence, kernel)
      if (never_waits && assembly_of(fence) && equal(assembly_of(fence), LOCAL_FENCE)) {
        LLVMPositionBuilderBefore(builder, fence);
        replace(fence, build_assembly(CONVERGENT, WARP_FENCE, "~{memory}", LLVMTypeOf(fence),
                                      (Values){0}));
      }
  }
}
