// SPIR-V's binary form.
#pragma once

#include "support.h"

bool is_spirv(Bytes contents);

// A line for each specialisation constant of the file: its id, and its size in bytes.
char *list_spec_constants(const char *path);

// Returns bitcode for spir64. Each setting is ID=BYTES, as --spec-constant takes it.
Bytes translate_spirv(const char *path, Bytes contents, List settings);
