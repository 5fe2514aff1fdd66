// Programs make a private integer volatile so that what depends on it is worked out where it is
// used. NVIDIA's compiler keeps it in a register all the same, and LLVM on the stack. So empty
// assembly hides each value that is read from one. Reals stay on the stack, since the assembler
// would see through that, and fuse what the program meant to round.
#include "passes.h"

static void hide(LLVMValueRef load) {
  LLVMTypeRef type = LLVMTypeOf(load);
  const char *registers = type == integer_type(32) ? "=r,0" : "=l,0";
  LLVMPositionBuilderBefore(builder, load);
  LLVMValueRef value = LLVMBuildLoad2(builder, type, LLVMGetOperand(load, 0), "");
  replace(load, build_assembly(VOLATILE, "", registers, type, (Values){&value, 1}));
}

void hide_volatile_integers(LLVMModuleRef module, const Options *options) {
  (void)options;
  EACH_FUNCTION (function, module)
    EACH_INSTRUCTION (access, function) {
      bool is_load = LLVMIsALoadInst(access);
      if ((!is_load && !LLVMIsAStoreInst(access)) || !LLVMGetVolatile(access))
        continue;
      LLVMValueRef variable = LLVMIsAAllocaInst(LLVMGetOperand(access, !is_load));
      LLVMTypeRef type = LLVMTypeOf(is_load ? access : LLVMGetOperand(access, 0));
      if (!variable || LLVMGetAllocatedType(variable) != type ||
          (type != integer_type(32) && type != integer_type(64)))
        continue;
      if (is_load)
        hide(access);
      else
        LLVMSetVolatile(access, false);
    }
}
