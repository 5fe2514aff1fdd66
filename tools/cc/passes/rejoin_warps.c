// Programs that exchange values through volatile memory count on a warp staying in step. But
// NVIDIA's assembler makes a function yield if it reads such memory, and the lanes that skipped the
// call then go on alone. So the lanes wait for each other at the end of an if that holds a call.
#include "beyond_c.h"
#include "passes.h"

#include <string.h>

enum { MOST_BLOCKS = 64 };

static LLVMValueRef start_of(LLVMValueRef block) {
  return LLVMGetFirstInstruction(LLVMValueAsBasicBlock(block));
}

static LLVMValueRef end_of(LLVMValueRef block) {
  return LLVMGetBasicBlockTerminator(LLVMValueAsBasicBlock(block));
}

static bool is_reached_only_from(LLVMValueRef block, const LLVMValueRef *blocks, unsigned count) {
  EACH_USER (branch, block) {
    bool is_among = false;
    for (unsigned i = 0; i < count; ++i)
      is_among |= end_of(blocks[i]) == branch;
    if (!is_among)
      return false;
  }
  return true;
}

// The blocks from this one to that where all ways from it meet. There are none if a way loops or
// returns first, or if another leads in.
static Values blocks_to_join(LLVMValueRef start) {
  Values blocks = {0};
  push(&blocks, start);
  for (unsigned passed = 1; passed < MOST_BLOCKS; ++passed) {
    LLVMValueRef branch = end_of(blocks.items[passed - 1]);
    for (unsigned k = 0; k < LLVMGetNumSuccessors(branch); ++k)
      if (place_among(&blocks, LLVMBasicBlockAsValue(LLVMGetSuccessor(branch, k))) < passed)
        return (Values){0};
    unsigned next = passed;
    while (next < blocks.count && !is_reached_only_from(blocks.items[next], blocks.items, passed))
      ++next;
    if (next == blocks.count || !LLVMGetNumSuccessors(branch))
      break;
    if (blocks.count == passed + 1)
      return blocks;
    LLVMValueRef block = blocks.items[next];
    blocks.items[next] = blocks.items[passed];
    blocks.items[passed] = block;
  }
  return (Values){0};
}

// The library's functions neither yield nor wait.
static LLVMValueRef own_callee(LLVMValueRef call) {
  LLVMValueRef callee = LLVMIsACallInst(call) ? LLVMIsAFunction(LLVMGetCalledValue(call)) : NULL;
  return callee && !LLVMIsDeclaration(callee) && !strstr(name_of(callee), "__clc_") ? callee : NULL;
}

// In a loop, a lane might be waiting for one that has stopped at the end of the if.
static bool may_loop(LLVMValueRef function) {
  if (!setting_of(function, "loops")) {
    set_setting(function, "loops", "yes");
    bool loops = has_cycle(function);
    EACH_INSTRUCTION (call, function)
      loops = loops || (own_callee(call) && may_loop(own_callee(call)));
    set_setting(function, "loops", loops ? "yes" : "no");
  }
  return equal(setting_of(function, "loops"), "yes");
}

static void rejoin(LLVMValueRef branch) {
  Values blocks = blocks_to_join(LLVMBasicBlockAsValue(LLVMGetInstructionParent(branch)));
  bool calls = false;
  for (unsigned i = 1; i + 1 < blocks.count; ++i)
    EACH(call, start_of(blocks.items[i]), LLVMGetNextInstruction) {
      if (own_callee(call) && may_loop(own_callee(call)))
        return;
      calls = calls || own_callee(call);
    }
  if (!calls)
    return;
  LLVMPositionBuilderBefore(builder, branch);
  LLVMValueRef lanes = build_call_by_name("llvm.nvvm.activemask", integer_type(32), (Values){0});
  position_past_phis(start_of(blocks.items[blocks.count - 1]));
  build_call_by_name("llvm.nvvm.bar.warp.sync", LLVMVoidTypeInContext(context),
                     (Values){&lanes, 1});
}

void rejoin_warps(LLVMModuleRef module, const Options *options) {
  (void)options;
  EACH_FUNCTION (function, module)
    EACH_INSTRUCTION (branch, function)
      if (LLVMIsATerminatorInst(branch) && LLVMGetNumSuccessors(branch) > 1)
        rejoin(branch);
}
