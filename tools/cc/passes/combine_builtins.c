// Where one builtin does the work of two operations within their errors, it takes their place. The
// sine and the cosine of an angle become a sincos, which reduces it once. A root that is only
// divided by becomes a reciprocal root.
#include "llvm.h"
#include "passes.h"

enum { REACH = 200 }; // how many instructions may lie between a sine and its cosine

// A program may have a function of its own under a builtin's name.
static bool is_builtin(LLVMModuleRef module, const char *name) {
  LLVMValueRef function = LLVMGetNamedFunction(module, name);
  return !function || LLVMIsDeclaration(function);
}

static void pair(LLVMValueRef sine, LLVMValueRef cosine, const char *name) {
  LLVMTypeRef type = LLVMTypeOf(sine);
  LLVMValueRef place = build_variable(type);
  LLVMValueRef arguments[] = {LLVMGetOperand(sine, 0), build_cast(place, GENERIC)};
  LLVMValueRef both = build_call_by_name(name, type, (Values){arguments, 2});
  LLVMValueRef second = LLVMBuildLoad2(builder, type, place, "");
  replace(sine, both);
  replace(cosine, second);
}

static void pair_sines(LLVMModuleRef module, const char *type) {
  LLVMValueRef sine = LLVMGetNamedFunction(module, text("_Z3sin%s", type));
  LLVMValueRef cosine = LLVMGetNamedFunction(module, text("_Z3cos%s", type));
  const char *name = text("_Z6sincos%sP%s", type, type[1] ? "S_" : type);
  if (!sine || !cosine || !LLVMIsDeclaration(sine) || !LLVMIsDeclaration(cosine) ||
      !is_builtin(module, name))
    return;
  for (int turn = 0; turn < 2; ++turn)
    EACH_USER (call, turn ? cosine : sine) {
      LLVMValueRef later = LLVMIsACallInst(call);
      for (int i = 0; i < REACH && later && (later = LLVMGetNextInstruction(later)); ++i)
        if (is_call_of(later, turn ? sine : cosine) &&
            LLVMGetOperand(later, 0) == LLVMGetOperand(call, 0)) {
          LLVMPositionBuilderBefore(builder, call);
          pair(turn ? later : call, turn ? call : later, name);
          break;
        }
    }
}

// Either step by which a scalar is copied to each component of a vector.
static bool spreads(LLVMValueRef step) {
  return (LLVMIsAInsertElementInst(step) && LLVMIsUndef(LLVMGetOperand(step, 0))) ||
         (LLVMIsAShuffleVectorInst(step) && LLVMIsUndef(LLVMGetOperand(step, 1)));
}

static bool only_divides(LLVMValueRef root) {
  EACH_USER (user, root)
    if (spreads(user)
            ? !only_divides(user)
            : LLVMGetInstructionOpcode(user) != LLVMFDiv || LLVMGetOperand(user, 0) == root)
      return false;
  return true;
}

static void multiply_instead(LLVMValueRef divisor) {
  EACH_USER (user, divisor) {
    if (spreads(user)) {
      multiply_instead(user);
      continue;
    }
    LLVMPositionBuilderBefore(builder, user);
    LLVMValueRef product = LLVMBuildFMul(builder, LLVMGetOperand(user, 0), divisor, "");
    LLVMSetFastMathFlags(product, LLVMGetFastMathFlags(user));
    replace(user, product);
  }
}

static void invert_roots(LLVMModuleRef module, const char *root_name, const char *inverse_name) {
  LLVMValueRef function = LLVMGetNamedFunction(module, root_name);
  if (!function || !LLVMIsDeclaration(function) || !is_builtin(module, inverse_name))
    return;
  EACH_USER (root, function) {
    if (!is_call_of(root, function) || !only_divides(root))
      continue;
    multiply_instead(root);
    LLVMPositionBuilderBefore(builder, root);
    replace(root, build_call_by_name(inverse_name, LLVMTypeOf(root), arguments_of(root)));
  }
}

void combine_builtins(LLVMModuleRef module, const Options *options) {
  if (options->level == '0')
    return;
  // Clang keeps each variable in memory, and reads it anew for each use.
  run_llvm_passes(module, options, "sroa<modify-cfg>,early-cse");
  static const char *const widths[] = {"", "Dv2_", "Dv3_", "Dv4_", "Dv8_", "Dv16_"};
  for (size_t i = 0; i < COUNT(widths); ++i) {
    const char *floats = text("%sf", widths[i]);
    const char *doubles = text("%sd", widths[i]);
    pair_sines(module, floats);
    pair_sines(module, doubles);
    if (!options->rounds_correctly) {
      invert_roots(module, text("_Z4sqrt%s", floats), text("_Z5rsqrt%s", floats));
      invert_roots(module, text("_Z11native_sqrt%s", floats), text("_Z12native_rsqrt%s", floats));
    }
    // OpenCL asks that the division and the root of doubles each round correctly.
    if (options->is_unsafe)
      invert_roots(module, text("_Z4sqrt%s", doubles), text("_Z5rsqrt%s", doubles));
  }
}
