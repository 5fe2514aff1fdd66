#include "ir.h"

#include <string.h>

LLVMContextRef context;
LLVMBuilderRef builder;
LLVMTargetDataRef layout;

static LLVMValueRef start_of(LLVMBasicBlockRef block) {
  return block ? LLVMGetFirstInstruction(block) : NULL;
}

LLVMValueRef first_instruction(LLVMValueRef function) {
  return start_of(LLVMGetFirstBasicBlock(function));
}

LLVMValueRef next_instruction(LLVMValueRef instruction) {
  LLVMValueRef next = LLVMGetNextInstruction(instruction);
  return next ? next : start_of(LLVMGetNextBasicBlock(LLVMGetInstructionParent(instruction)));
}

void push(Values *values, LLVMValueRef value) {
  values->items = (LLVMValueRef *)grow((void *)values->items, values->count, sizeof(LLVMValueRef));
  values->items[values->count++] = value;
  values->items[values->count] = NULL;
}

unsigned place_among(Values *values, LLVMValueRef value) {
  for (unsigned i = 0; i < values->count; ++i)
    if (values->items[i] == value)
      return i;
  push(values, value);
  return values->count - 1;
}

Values users_of(LLVMValueRef value) {
  Values users = {0};
  for (LLVMUseRef use = LLVMGetFirstUse(value); use; use = LLVMGetNextUse(use))
    push(&users, LLVMGetUser(use));
  return users;
}

Values arguments_of(LLVMValueRef call) {
  Values arguments = {0};
  for (unsigned i = 0; i < LLVMGetNumArgOperands(call); ++i)
    push(&arguments, LLVMGetOperand(call, i));
  return arguments;
}

LLVMTypeRef *types_of(Values values) {
  LLVMTypeRef *types = (LLVMTypeRef *)allocate(values.count, sizeof(LLVMTypeRef));
  for (unsigned i = 0; i < values.count; ++i)
    types[i] = LLVMTypeOf(values.items[i]);
  return types;
}

const char *name_of(LLVMValueRef value) { return LLVMGetValueName2(value, &(size_t){0}); }
void set_name(LLVMValueRef value, const char *name) {
  LLVMSetValueName2(value, name, strlen(name));
}

LLVMValueRef function_around(LLVMValueRef instruction) {
  return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

bool is_visible(LLVMValueRef symbol) {
  return LLVMGetLinkage(symbol) != LLVMInternalLinkage &&
         LLVMGetLinkage(symbol) != LLVMPrivateLinkage;
}

bool is_kernel(LLVMValueRef function) {
  unsigned convention = LLVMGetFunctionCallConv(function);
  return !LLVMIsDeclaration(function) &&
         (convention == LLVMPTXKernelCallConv || convention == LLVMAMDGPUKERNELCallConv ||
          convention == LLVMSPIRKERNELCallConv);
}

bool is_call_of(LLVMValueRef value, LLVMValueRef function) {
  return LLVMIsACallInst(value) && LLVMGetCalledValue(value) == function;
}

LLVMTypeRef integer_type(unsigned bits) { return LLVMIntTypeInContext(context, bits); }
LLVMTypeRef pointer_type(unsigned space) { return LLVMPointerTypeInContext(context, space); }
unsigned space_of(LLVMValueRef pointer) { return LLVMGetPointerAddressSpace(LLVMTypeOf(pointer)); }
size_t size_of(LLVMTypeRef type) { return LLVMABISizeOfType(layout, type); }

LLVMTypeRef as_words(LLVMTypeRef type) {
  unsigned word = size_of(type) % 4 ? 1 : 4;
  return LLVMArrayType2(integer_type(8 * word), size_of(type) / word);
}

LLVMValueRef integer(unsigned bits, unsigned long value) {
  return LLVMConstInt(integer_type(bits), value, false);
}

bool is_kind(LLVMValueRef value, LLVMTypeKind kind) {
  return LLVMGetTypeKind(LLVMTypeOf(value)) == kind;
}

bool is_real(LLVMValueRef value) {
  return is_kind(value, LLVMHalfTypeKind) || is_kind(value, LLVMFloatTypeKind) ||
         is_kind(value, LLVMDoubleTypeKind);
}

size_t placed_after(size_t bytes, LLVMValueRef variable) {
  size_t alignment = LLVMPreferredAlignmentOfGlobal(layout, variable);
  return (bytes + alignment - 1) / alignment * alignment +
         size_of(LLVMGlobalGetValueType(variable));
}

size_t bytes_in(LLVMModuleRef module, unsigned space) {
  size_t bytes = 0;
  EACH_VARIABLE (variable, module)
    if (space_of(variable) == space)
      bytes = placed_after(bytes, variable);
  return bytes;
}

unsigned attribute_kind(const char *name) {
  return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

LLVMAttributeRef *attributes_at(LLVMValueRef function, LLVMAttributeIndex index) {
  unsigned count = LLVMGetAttributeCountAtIndex(function, index);
  LLVMAttributeRef *attributes = (LLVMAttributeRef *)allocate(count + 1, sizeof(LLVMAttributeRef));
  LLVMGetAttributesAtIndex(function, index, attributes);
  return attributes;
}

void mark(LLVMValueRef function_or_call, const char *attribute, const char *opposite) {
  bool is_call = LLVMIsACallInst(function_or_call);
  (is_call ? LLVMRemoveCallSiteEnumAttribute : LLVMRemoveEnumAttributeAtIndex)(
      function_or_call, WHOLE_FUNCTION, attribute_kind(opposite));
  (is_call ? LLVMAddCallSiteAttribute : LLVMAddAttributeAtIndex)(
      function_or_call, WHOLE_FUNCTION,
      LLVMCreateEnumAttribute(context, attribute_kind(attribute), 0));
}

bool has_mark(LLVMValueRef function, const char *attribute) {
  return LLVMGetEnumAttributeAtIndex(function, WHOLE_FUNCTION, attribute_kind(attribute));
}

const char *setting_of(LLVMValueRef function, const char *name) {
  LLVMAttributeRef found =
      LLVMGetStringAttributeAtIndex(function, WHOLE_FUNCTION, name, (unsigned)strlen(name));
  return found ? LLVMGetStringAttributeValue(found, &(unsigned){0}) : NULL;
}

void set_setting(LLVMValueRef function, const char *name, const char *value) {
  unsigned length = (unsigned)strlen(name);
  if (value)
    LLVMAddAttributeAtIndex(
        function, WHOLE_FUNCTION,
        LLVMCreateStringAttribute(context, name, length, value, (unsigned)strlen(value)));
  else
    LLVMRemoveStringAttributeAtIndex(function, WHOLE_FUNCTION, name, length);
}

Values metadata_of(LLVMValueRef function, const char *name) {
  size_t count;
  LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(function, &count);
  Values operands = {0};
  for (unsigned i = 0; i < count; ++i)
    if (LLVMValueMetadataEntriesGetKind(entries, i) ==
        LLVMGetMDKindIDInContext(context, name, (unsigned)strlen(name))) {
      LLVMValueRef node =
          LLVMMetadataAsValue(context, LLVMValueMetadataEntriesGetMetadata(entries, i));
      for (int k = 0; k < LLVMGetNumOperands(node); ++k)
        push(&operands, LLVMGetOperand(node, (unsigned)k));
    }
  return operands;
}

void position_past_phis(LLVMValueRef instruction) {
  while (LLVMIsAPHINode(instruction))
    instruction = LLVMGetNextInstruction(instruction);
  LLVMPositionBuilderBefore(builder, instruction);
}

LLVMValueRef build_call(LLVMValueRef callee, Values arguments) {
  LLVMValueRef call = LLVMBuildCall2(builder, LLVMGlobalGetValueType(callee), callee,
                                     arguments.items, arguments.count, "");
  LLVMSetInstructionCallConv(call, LLVMGetFunctionCallConv(callee));
  for (unsigned i = 1; i <= arguments.count; ++i)
    for (LLVMAttributeRef *attribute = attributes_at(callee, i); *attribute; ++attribute)
      LLVMAddCallSiteAttribute(call, i, *attribute);
  return call;
}

LLVMValueRef present_function(void) { return LLVMGetBasicBlockParent(LLVMGetInsertBlock(builder)); }

LLVMValueRef build_call_by_name(const char *callee, LLVMTypeRef returned, Values arguments) {
  LLVMModuleRef module = LLVMGetGlobalParent(present_function());
  LLVMTypeRef type = LLVMFunctionType(returned, types_of(arguments), arguments.count, false);
  LLVMValueRef function = LLVMGetNamedFunction(module, callee);
  return LLVMBuildCall2(builder, type, function ? function : LLVMAddFunction(module, callee, type),
                        arguments.items, arguments.count, "");
}

LLVMValueRef build_cast(LLVMValueRef pointer, unsigned space) {
  return LLVMBuildPointerCast(builder, pointer, pointer_type(space), "");
}

LLVMValueRef build_assembly(Effects effects, const char *code, const char *constraints,
                            LLVMTypeRef returned, Values arguments) {
  LLVMTypeRef type = LLVMFunctionType(returned, types_of(arguments), arguments.count, false);
  LLVMValueRef assembly =
      LLVMGetInlineAsm(type, code, strlen(code), constraints, strlen(constraints), effects != PURE,
                       false, LLVMInlineAsmDialectATT, false);
  LLVMValueRef call = LLVMBuildCall2(builder, type, assembly, arguments.items, arguments.count, "");
  if (effects == CONVERGENT)
    mark(call, "convergent", "nosync");
  return call;
}

LLVMValueRef build_variable(LLVMTypeRef type) {
  LLVMValueRef variable = LLVMBuildAlloca(builder, type, "");
  LLVMInstructionRemoveFromParent(variable);
  LLVMBuilderRef at_start = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderBeforeInstrAndDbgRecords(at_start, first_instruction(present_function()));
  LLVMInsertIntoBuilder(at_start, variable);
  return variable;
}

LLVMValueRef add_variable(LLVMModuleRef module, LLVMValueRef value, unsigned space) {
  LLVMValueRef variable =
      LLVMAddGlobalInAddressSpace(module, LLVMTypeOf(value), "__clc_data", space);
  LLVMSetInitializer(variable, value);
  LLVMSetLinkage(variable, LLVMInternalLinkage);
  return variable;
}

LLVMValueRef reinitialize(LLVMValueRef variable, LLVMValueRef value) {
  const char *name = text("%s", name_of(variable));
  LLVMValueRef successor = add_variable(LLVMGetGlobalParent(variable), value, space_of(variable));
  LLVMSetLinkage(successor, LLVMGetLinkage(variable));
  LLVMSetGlobalConstant(successor, LLVMIsGlobalConstant(variable));
  LLVMSetAlignment(successor, LLVMPreferredAlignmentOfGlobal(layout, variable));
  LLVMReplaceAllUsesWith(variable, successor);
  LLVMDeleteGlobal(variable);
  set_name(successor, name);
  return successor;
}

void replace(LLVMValueRef instruction, LLVMValueRef value) {
  LLVMReplaceAllUsesWith(instruction, value);
  LLVMInstructionEraseFromParent(instruction);
}
