// NVIDIA's assembler 12.9 and 13.0 clear a pair of registers with a slow instruction. If a wide
// product may replace that zero, they wait only as long as for the product, and where it is skipped
// the old contents are read. So where the two meet, each has its lowest bit flipped.
#include "passes.h"

static LLVMValueRef end_of_way(LLVMValueRef phi, unsigned way) {
  return LLVMGetBasicBlockTerminator(LLVMGetIncomingBlock(phi, way));
}

// Any of these may become a wide product. One that leads two ways, as a loop's count does, is not
// skipped by a predicate.
static bool may_be_skipped_product(LLVMValueRef phi, unsigned way) {
  LLVMOpcode opcode = LLVMGetInstructionOpcode(LLVMGetOperand(phi, way));
  return (opcode == LLVMMul || opcode == LLVMShl || opcode == LLVMAdd) &&
         LLVMGetNumSuccessors(end_of_way(phi, way)) == 1;
}

static bool is_at_risk(LLVMValueRef phi) {
  bool has_zero = false;
  bool has_product = false;
  for (unsigned way = 0; way < LLVMCountIncoming(phi); ++way) {
    has_zero |= LLVMGetOperand(phi, way) == integer(64, 0);
    has_product |= may_be_skipped_product(phi, way);
  }
  return has_zero && has_product;
}

static void flip(LLVMValueRef phi) {
  LLVMValueRef one = integer(64, 1);
  LLVMPositionBuilderBefore(builder, phi);
  LLVMValueRef flipped = LLVMBuildPhi(builder, LLVMTypeOf(phi), "");
  for (unsigned way = 0; way < LLVMCountIncoming(phi); ++way) {
    // A switch may come from one block in several ways, which must share their value.
    unsigned first = 0;
    while (end_of_way(phi, first) != end_of_way(phi, way))
      ++first;
    LLVMPositionBuilderBefore(builder, end_of_way(phi, way));
    LLVMValueRef value = first < way ? LLVMGetOperand(flipped, first)
                                     : LLVMBuildXor(builder, LLVMGetOperand(phi, way), one, "");
    LLVMAddIncoming(flipped, &value, &(LLVMBasicBlockRef){LLVMGetIncomingBlock(phi, way)}, 1);
  }
  position_past_phis(phi);
  replace(phi, LLVMBuildXor(builder, flipped, one, ""));
}

void flip_zeros(LLVMModuleRef module, const Options *options) {
  (void)options;
  EACH_FUNCTION (function, module)
    EACH_INSTRUCTION (phi, function)
      if (LLVMIsAPHINode(phi) && is_at_risk(phi))
        flip(phi);
}
