// Files and child processes. All that passes between the tools stays in memory, so even a kill
// leaves nothing behind.
#pragma once

#include "support.h"

// The path "-" is standard input or output.
Bytes read_file(const char *path);

// Replaces the file whole, or not at all.
void write_file(const char *path, Bytes contents);

// A path at which this process and its children find these contents.
const char *memory_file(Bytes contents);

// The absolute form of a path that is relative to this program's folder.
const char *beside_command(const char *relative_path);

typedef enum { CLANG, LLD, LLVM_SPIRV } Tool;

// Whether run_tool prints each command on stderr.
extern bool shows_commands;

// Runs a tool with that standard input, and returns its standard output. If the tool fails, so does
// the command, with that status: the tool has said why.
Bytes run_tool(Tool tool, List arguments, Bytes input, Failure failure);
