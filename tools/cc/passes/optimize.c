// LLVM's own optimiser, on a budget. Inlining and unrolling may each add a fixed number of
// instructions, and some more for each of the program's own. So the time and the memory of a build
// grow in step with its source.
#include "beyond_c.h"
#include "kernels.h"
#include "llvm.h"
#include "passes.h"

#include <string.h>

enum {
  FIXED_BUDGET = 12000,
  BUDGET_PER_INSTRUCTION = 8,
  FREE_SIZE = 100, // a function this small is inlined whatever is left
  // What LLVM lifts out of a long loop holds registers all through it. NVIDIA's assembler lifts
  // what it has registers for.
  LONG_LOOP = 300
};

static size_t inlining_budget;
static bool is_ptx, inlines_all;

// On ptx the builtins, once inlined, take shorter ways for a group's size that they can see.
static void fold_required_size(LLVMValueRef kernel) {
  GroupSize size = required_size(kernel);
  EACH_INSTRUCTION (call, kernel) {
    const char *name = LLVMIsACallInst(call) ? name_of(LLVMGetCalledValue(call)) : "";
    const char *axis = after(name, "llvm.nvvm.read.ptx.sreg.ntid.");
    if (axis && size.x)
      replace(call, integer(32, *axis == 'x' ? size.x : *axis == 'y' ? size.y : size.z));
  }
}

static bool is_own_variable(LLVMValueRef pointer, LLVMValueRef function) {
  while (LLVMIsAGetElementPtrInst(pointer) || LLVMIsAAddrSpaceCastInst(pointer))
    pointer = LLVMGetOperand(pointer, 0);
  for (unsigned i = 0; i < LLVMCountParams(function); ++i)
    if (pointer == LLVMGetParam(function, i))
      return copied_type(function, i);
  return LLVMIsAAllocaInst(pointer);
}

// NVIDIA's assembler makes a function yield if it reads what another work-item may be writing.
// Lanes that skipped the call then go on alone, though such programs count on a warp staying whole.
static bool may_split_warp(LLVMValueRef function) {
  EACH_INSTRUCTION (load, function)
    if (LLVMIsALoadInst(load) && LLVMGetVolatile(load) &&
        !is_own_variable(LLVMGetOperand(load, 0), function))
      return is_ptx;
  return false;
}

static void weigh(LLVMValueRef function, size_t size) {
  if (is_kernel(function))
    fold_required_size(function);
  size_t calls = users_of(function).count;
  bool is_risky = may_split_warp(function);
  if (!calls || (has_mark(function, "noinline") && !is_risky) || has_mark(function, "alwaysinline"))
    return;
  size_t growth = size <= FREE_SIZE ? 0 : size * (calls - 1);
  if (growth > inlining_budget) {
    mark(function, "noinline", "inlinehint");
    return;
  }
  inlining_budget -= growth;
  // The library says which of its own calls are rare, and LLVM's guesses about a program's are
  // poor.
  if (is_risky || (inlines_all && !strstr(name_of(function), "__clc_")))
    mark(function, "alwaysinline", "noinline");
}

static bool is_on(const Options *options, const char *off) {
  return options->level != '0' && options->level != '1' && !contains(options->clang_flags, off);
}

void optimize(LLVMModuleRef module, const Options *options) {
  size_t budget = FIXED_BUDGET;
  EACH_FUNCTION (function, module)
    EACH_INSTRUCTION (instruction, function)
      budget += BUDGET_PER_INSTRUCTION;
  inlining_budget = budget;
  // On ptx a call puts its structs, and whatever it gets a pointer to, in memory.
  is_ptx = options->gpu.family == PTX;
  inlines_all = is_ptx && options->level == '3';
  Optimizer optimizer = {text("default<O%c>", options->level == '0' ? '1' : options->level),
                         .unrolls = is_on(options, "-fno-unroll-loops"),
                         .vectorizes_loops = is_on(options, "-fno-vectorize"),
                         .vectorizes_blocks = is_on(options, "-fno-slp-vectorize"),
                         .unrolling_limit = budget,
                         .hoisting_limit = is_ptx ? LONG_LOOP : SIZE_MAX,
                         .weigh = weigh};
  run_optimizer(module, machine_for(module, options), &optimizer);
}
