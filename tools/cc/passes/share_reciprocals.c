// NVIDIA's assembler works out a reciprocal for each division of doubles. Here one serves all those
// by the same divisor. With r = 1 / y and q = x r, both rounded to nearest, q + (x - q y) r rounds
// as x / y does (Brisebarre, Muller and Raina, 2004), if nothing overflows or underflows.
#include "passes.h"

enum { SHORT_LOOP = 16 }; // in blocks. In a longer loop the reciprocal's registers cost more.

// It is NaN unless the size of y is from 2^-100 to 2^100. These tests read the exponent's field.
static const char RECIPROCAL[] = "{ .reg .b32 %low, %high; .reg .pred %far; .reg .f64 %r;\n"
                                 "\trcp.rn.f64 %r, $1;\n"
                                 "\tmov.b64 {%low, %high}, $1;\n"
                                 "\tmad.lo.u32 %high, %high, 2, 0x8ca00000;\n"
                                 "\tsetp.ge.u32 %far, %high, 0x19000000;\n"
                                 "\tselp.f64 $0, 0d7FF8000000000000, %r, %far; }";

// The instruction takes over unless the quotient's size is from 2^-800 to 2^800. If it only had a
// guard, the assembler would run it whatever the guard said.
static const char QUOTIENT[] = "{ .reg .b32 %low, %high; .reg .pred %near; .reg .f64 %q, %rest;\n"
                               "\tmul.rn.f64 %q, $1, $3;\n"
                               "\tneg.f64 %rest, %q;\n"
                               "\tfma.rn.f64 %rest, %rest, $2, $1;\n"
                               "\tfma.rn.f64 %q, %rest, $3, %q;\n"
                               "\tmov.b64 {%low, %high}, %q;\n"
                               "\tmad.lo.u32 %high, %high, 2, 0xe4200000;\n"
                               "\tsetp.lt.u32 %near, %high, 0xc8000000;\n"
                               "\t@%near bra L_divided${:uid};\n"
                               "\tdiv.rn.f64 %q, $1, $2;\n"
                               "L_divided${:uid}:\n"
                               "\tmov.f64 $0, %q; }";

static bool is_unsafe; // and so a plain product with the reciprocal will do

static bool divides_doubles(LLVMValueRef instruction) {
  return LLVMGetInstructionOpcode(instruction) == LLVMFDiv &&
         is_kind(instruction, LLVMDoubleTypeKind) &&
         LLVMGetOperand(instruction, 0) != LLVMConstReal(LLVMTypeOf(instruction), 1);
}

// Whether a short way leads back to the block without passing another.
static bool repeats(LLVMBasicBlockRef block, LLVMBasicBlockRef avoided) {
  Values reached = {0};
  push(&reached, LLVMBasicBlockAsValue(block));
  for (unsigned i = 0; block != avoided && i < reached.count && i < SHORT_LOOP; ++i) {
    LLVMValueRef end = LLVMGetBasicBlockTerminator(LLVMValueAsBasicBlock(reached.items[i]));
    for (unsigned k = 0; k < LLVMGetNumSuccessors(end); ++k)
      if (LLVMGetSuccessor(end, k) != avoided &&
          place_among(&reached, LLVMBasicBlockAsValue(LLVMGetSuccessor(end, k))) == 0)
        return true;
  }
  return false;
}

static void divide_by(LLVMValueRef division, LLVMValueRef reciprocal) {
  LLVMValueRef operands[] = {LLVMGetOperand(division, 0), LLVMGetOperand(division, 1), reciprocal};
  LLVMPositionBuilderBefore(builder, division);
  replace(division, is_unsafe ? LLVMBuildFMul(builder, operands[0], reciprocal, "")
                              : build_assembly(PURE, QUOTIENT, "=d,d,d,d", LLVMTypeOf(division),
                                               (Values){operands, 3}));
}

// The reciprocal goes before the instruction that is given.
static void share(LLVMValueRef divisor, LLVMValueRef place) {
  Values divisions = {0};
  EACH_USER (user, divisor)
    if (divides_doubles(user) && LLVMGetOperand(user, 0) != divisor)
      push(&divisions, user);
  if (!divisions.count ||
      (divisions.count == 1 &&
       !repeats(LLVMGetInstructionParent(divisions.items[0]), LLVMGetInstructionParent(place))))
    return;
  position_past_phis(place);
  LLVMValueRef reciprocal =
      is_unsafe
          ? LLVMBuildFDiv(builder, LLVMConstReal(LLVMTypeOf(divisor), 1), divisor, "")
          : build_assembly(PURE, RECIPROCAL, "=d,d", LLVMTypeOf(divisor), (Values){&divisor, 1});
  for (unsigned i = 0; i < divisions.count; ++i)
    divide_by(divisions.items[i], reciprocal);
}

static void divide_by_constant(LLVMValueRef division) {
  double divisor = LLVMConstRealGetDouble(LLVMGetOperand(division, 1), &(LLVMBool){0});
  if (divisor * divisor >= 0x1p-200 && divisor * divisor <= 0x1p200)
    divide_by(division, LLVMConstReal(LLVMTypeOf(division), 1 / divisor));
}

void share_reciprocals(LLVMModuleRef module, const Options *options) {
  is_unsafe = options->is_unsafe;
  EACH_FUNCTION (function, module) {
    EACH(parameter, LLVMGetFirstParam(function), LLVMGetNextParam)
    share(parameter, first_instruction(function));
    // This erases only later instructions, and so finds the next one afterwards.
    for (LLVMValueRef value = first_instruction(function); value; value = next_instruction(value))
      if (is_kind(value, LLVMDoubleTypeKind))
        share(value, LLVMGetNextInstruction(value));
    EACH_INSTRUCTION (division, function)
      if (divides_doubles(division) && LLVMIsAConstantFP(LLVMGetOperand(division, 1)))
        divide_by_constant(division);
  }
}
