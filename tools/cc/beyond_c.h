// What LLVM's C API lacks.
#pragma once

#include <llvm-c/TargetMachine.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

// A copy of a module in which each pointer, image, sampler and event has the type that one function
// gives it, and each variable lies in the address space that the other gives.
LLVMModuleRef with_types_mapped(LLVMModuleRef module, LLVMTypeRef (*map_type)(LLVMTypeRef),
                                unsigned (*map_space)(unsigned));

// An empty function of another type, which takes the name, attributes and metadata of this one.
LLVMValueRef successor_of(LLVMValueRef function, LLVMTypeRef type);

// Sizes count instructions.
typedef struct {
  const char *pipeline; // as opt takes it
  bool unrolls, vectorizes_loops, vectorizes_blocks;
  // No loop is unrolled unasked in a function that is larger than this.
  size_t unrolling_limit;
  // Nothing is lifted out of a loop that is larger than this.
  size_t hoisting_limit;
  // Called when a function is simplified, and before it can be inlined. It must keep the branches.
  void (*weigh)(LLVMValueRef function, size_t size);
} Optimizer;

// LLVMRunPasses has no way to step in between the passes.
void run_optimizer(LLVMModuleRef module, LLVMTargetMachineRef machine, const Optimizer *optimizer);

// Lets the back end fuse any product with a sum.
void fuse_freely(LLVMTargetMachineRef machine);

#ifdef __cplusplus
}
#endif
