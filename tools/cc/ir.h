// Reading LLVM's text as LLVM itself prints it: one definition or instruction a line.
#pragma once

#include "support.h"

// The first of these characters that is outside brackets and quotes, or else the bracket that
// closes the enclosing ones, or the end of the line.
const char *ir_find(const char *position, const char *characters);

// The items between the bracket at this position and its match, which commas separate.
List ir_items(const char *bracket);

// The name, without @, that the line defines, declares or calls. NULL if it has none.
char *ir_function_name(const char *line);

// Where the parameters or arguments of that function open.
const char *ir_parameters(const char *line);

// The type with which a parameter or an argument starts.
char *ir_type(const char *item);

// That of the function which the line defines or declares.
char *ir_return_type(const char *line);

// OpenCL C's name for a scalar or vector type.
char *ir_opencl_type(const char *type, bool is_signed);

bool ir_is_call(const char *line);
bool ir_defines_kernel(const char *line);

// The line with text put in at a position within it.
char *ir_insert(const char *line, const char *position, const char *addition);

char *ir_with_attribute(const char *call, const char *attribute);
