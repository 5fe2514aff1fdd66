// In SPIR every pointer has 64 bits, and null is 0. So private pointers become generic ones, and on
// amdgcn local ones do too. The optimiser finds out again where they point.
#include "spir.h"

#include "beyond_c.h"
#include "bridges.h"
#include "kernels.h"
#include "llvm.h"

#include <llvm-c/DebugInfo.h>
#include <string.h>

enum { SPIR_CONSTANT = 2, SPIR_GENERIC = 4 };

static unsigned gpu_space(unsigned space) {
  return space == SPIR_CONSTANT ? CONSTANT : space == SPIR_GENERIC ? GENERIC : space;
}

static LLVMTypeRef gpu_type(LLVMTypeRef type) {
  if (LLVMGetTypeKind(type) == LLVMPointerTypeKind)
    return pointer_type(gpu_space(LLVMGetPointerAddressSpace(type)));
  if (LLVMGetTypeKind(type) != LLVMTargetExtTypeKind)
    return type;
  const char *name = LLVMGetTargetExtTypeName(type);
  return pointer_type(equal(name, "spirv.Image")     ? GLOBAL
                      : equal(name, "spirv.Sampler") ? CONSTANT
                                                     : GENERIC);
}

static LLVMTypeRef amdgcn_type(LLVMTypeRef type) {
  return type == pointer_type(LOCAL) ? pointer_type(GENERIC) : gpu_type(type);
}

// The kernel keeps the address spaces of its arguments. On amdgcn a struct lies among them.
static void add_entry(LLVMValueRef body, LLVMValueRef original, Family family) {
  unsigned count = LLVMCountParams(body);
  LLVMTypeRef *types = (LLVMTypeRef *)allocate(count, sizeof(LLVMTypeRef));
  for (unsigned i = 0; i < count; ++i) {
    LLVMValueRef given = LLVMGetParam(body, i);
    types[i] = family == AMDGCN && copied_type(body, i) ? pointer_type(CONSTANT)
               : is_kind(given, LLVMPointerTypeKind)
                   ? gpu_type(LLVMTypeOf(LLVMGetParam(original, i)))
                   : LLVMTypeOf(given);
  }
  LLVMValueRef kernel = wrap_kernel(
      body, LLVMFunctionType(LLVMVoidTypeInContext(context), types, count, false), family);
  if (family == PTX)
    return;
  for (unsigned i = 0; i < count; ++i)
    if (copied_type(body, i)) {
      LLVMRemoveEnumAttributeAtIndex(kernel, i + 1, attribute_kind("byval"));
      LLVMAddAttributeAtIndex(
          kernel, i + 1,
          LLVMCreateTypeAttribute(context, attribute_kind("byref"), copied_type(body, i)));
    }
  GroupSize size = required_size(kernel);
  unsigned long total = size.x * size.y * size.z;
  if (total)
    set_setting(kernel, "amdgpu-flat-work-group-size", text("%lu,%lu", total, total));
  // LLVM 23 refuses a function that has the size without that setting.
  const char *kind = "reqd_work_group_size";
  LLVMGlobalEraseMetadata(body, LLVMGetMDKindIDInContext(context, kind, (unsigned)strlen(kind)));
}

// amdgcn's stack has an address space of its own, and a call cannot copy through a generic pointer.
// So the callee makes the copy.
static void use_private_space(LLVMValueRef function) {
  EACH_INSTRUCTION (instruction, function) {
    LLVMPositionBuilderBefore(builder, instruction);
    if (LLVMIsAAllocaInst(instruction)) {
      LLVMValueRef variable = LLVMBuildArrayAlloca(builder, LLVMGetAllocatedType(instruction),
                                                   LLVMGetOperand(instruction, 0), "");
      LLVMSetAlignment(variable, LLVMGetAlignment(instruction));
      replace(instruction, build_cast(variable, GENERIC));
    } else if (LLVMIsACallInst(instruction) &&
               starts_with(name_of(LLVMGetCalledValue(instruction)), "llvm.lifetime.")) {
      LLVMInstructionEraseFromParent(instruction);
    }
  }
  copy_in_callee(function);
}

LLVMModuleRef retarget_spir(const Options *options, LLVMModuleRef spir) {
  Family family = options->gpu.family;
  LLVMStripModuleDebugInfo(spir);
  LLVMModuleRef module = with_types_mapped(spir, family == PTX ? gpu_type : amdgcn_type, gpu_space);
  // A cast may have come to have the same space on both sides.
  EACH_FUNCTION (function, module)
    EACH_INSTRUCTION (cast, function)
      if (LLVMIsAAddrSpaceCastInst(cast) && LLVMTypeOf(cast) == LLVMTypeOf(LLVMGetOperand(cast, 0)))
        replace(cast, LLVMGetOperand(cast, 0));
  adopt(module, options);
  LLVMModuleRef bridges = bridge_builtins(options, module);
  LLVMAttributeRef *settings =
      attributes_at(LLVMGetNamedFunction(bridges, MODEL_FUNCTION), WHOLE_FUNCTION);
  EACH_FUNCTION (original, spir)
    if (is_kernel(original))
      add_entry(LLVMGetNamedFunction(module, name_of(original)), original, family);
  EACH_FUNCTION (function, module) {
    if (!is_kernel(function))
      LLVMSetFunctionCallConv(function, LLVMCCallConv);
    for (LLVMAttributeRef *setting = settings; *setting && !LLVMGetIntrinsicID(function); ++setting)
      LLVMAddAttributeAtIndex(function, WHOLE_FUNCTION, *setting);
    if (family == AMDGCN)
      use_private_space(function);
  }
  link_into(module, bridges);
  return module;
}
