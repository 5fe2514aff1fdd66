// The runs of clang that a build is made of. A module passes between them as LLVM's text.
#pragma once

#include "options.h"

// Fails if clang refuses an option that was only passed on.
void check_flags(const Options *options);

// Reads OpenCL C, from the path if there is one. With -E the result is source again.
char *compile_source(const Options *options, const char *path, Bytes source, List more_flags);

Bytes assemble(const Options *options, const char *ir);
char *disassemble(Bytes bitcode);
char *link_modules(const Options *options, List modules);

// Links the builtins, and optimises.
char *optimize(const Options *options, const char *ir);

// Makes assembly, or an object for the linker.
Bytes generate_code(const Options *options, const char *ir, bool as_text);
