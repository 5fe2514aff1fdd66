// Short ways to say what every pass needs of LLVM's C API.
#pragma once

#include "support/text.h"

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

// The command has one of each.
extern LLVMContextRef context;
extern LLVMBuilderRef builder;
extern LLVMTargetDataRef layout;

// The address spaces, on which ptx and amdgcn agree. On ptx, private pointers are generic ones.
enum { GENERIC = 0, GLOBAL = 1, LOCAL = 3, CONSTANT = 4 };

// Each loop finds the next item before it runs its body, which may therefore erase the present one.
#define EACH(item, first, NEXT)                                                       \
  for (LLVMValueRef item = first, item##_next; item && (item##_next = NEXT(item), 1); \
       item = item##_next)
#define EACH_FUNCTION(item, module) EACH(item, LLVMGetFirstFunction(module), LLVMGetNextFunction)
#define EACH_VARIABLE(item, module) EACH(item, LLVMGetFirstGlobal(module), LLVMGetNextGlobal)
#define EACH_INSTRUCTION(item, function) EACH(item, first_instruction(function), next_instruction)
#define EACH_USER(item, value)                                                                  \
  for (LLVMValueRef *item##_at = users_of(value).items, item; item##_at && (item = *item##_at); \
       ++item##_at)

LLVMValueRef first_instruction(LLVMValueRef function);
LLVMValueRef next_instruction(LLVMValueRef instruction);

// Empty when zeroed. A NULL follows the last item, unless there is none.
typedef struct {
  LLVMValueRef *items;
  unsigned count;
} Values;

void push(Values *values, LLVMValueRef value);
// Adds the value unless it is there.
unsigned place_among(Values *values, LLVMValueRef value);
Values users_of(LLVMValueRef value);
Values arguments_of(LLVMValueRef call);
LLVMTypeRef *types_of(Values values);

const char *name_of(LLVMValueRef value);
void set_name(LLVMValueRef value, const char *name);
LLVMValueRef function_around(LLVMValueRef instruction);
bool is_visible(LLVMValueRef symbol);
bool is_kernel(LLVMValueRef function);
bool is_call_of(LLVMValueRef value, LLVMValueRef function);

LLVMTypeRef integer_type(unsigned bits);
LLVMTypeRef pointer_type(unsigned space);
LLVMValueRef integer(unsigned bits, unsigned long value);
bool is_kind(LLVMValueRef value, LLVMTypeKind kind);
bool is_real(LLVMValueRef value);
unsigned space_of(LLVMValueRef pointer);
size_t size_of(LLVMTypeRef type);
// An array of the same size, without padding.
LLVMTypeRef as_words(LLVMTypeRef type);

// Where a variable ends that is placed after so many bytes, and where all those of a space do.
size_t placed_after(size_t bytes, LLVMValueRef variable);
size_t bytes_in(LLVMModuleRef module, unsigned space);

#define WHOLE_FUNCTION ((LLVMAttributeIndex)LLVMAttributeFunctionIndex)
unsigned attribute_kind(const char *name);
// A NULL follows the last.
LLVMAttributeRef *attributes_at(LLVMValueRef function, LLVMAttributeIndex index);
// Adds an attribute that has no value to a function or a call, in place of its opposite.
void mark(LLVMValueRef function_or_call, const char *attribute, const char *opposite);
bool has_mark(LLVMValueRef function, const char *attribute);
// A function's string attribute. NULL stands for none.
const char *setting_of(LLVMValueRef function, const char *name);
void set_setting(LLVMValueRef function, const char *name, const char *value);

// The operands of the metadata that a function has under that name.
Values metadata_of(LLVMValueRef function, const char *name);

// Puts the builder before the first instruction from this one on that is no phi.
void position_past_phis(LLVMValueRef instruction);

// These build at the builder's place. The callee is declared if need be.
LLVMValueRef build_call(LLVMValueRef callee, Values arguments);
LLVMValueRef build_call_by_name(const char *callee, LLVMTypeRef returned, Values arguments);
LLVMValueRef build_cast(LLVMValueRef pointer, unsigned space);
typedef enum { PURE, VOLATILE, CONVERGENT } Effects;
LLVMValueRef build_assembly(Effects effects, const char *code, const char *constraints,
                            LLVMTypeRef returned, Values arguments);

// The function that the builder is in, and a new private variable of it.
LLVMValueRef present_function(void);
LLVMValueRef build_variable(LLVMTypeRef type);

// A variable of the module's own, with this first value.
LLVMValueRef add_variable(LLVMModuleRef module, LLVMValueRef value, unsigned space);

// Replaces a variable by one with this first value, which may have another type.
LLVMValueRef reinitialize(LLVMValueRef variable, LLVMValueRef value);

// Gives an instruction's uses to another value, and erases it.
void replace(LLVMValueRef instruction, LLVMValueRef value);
