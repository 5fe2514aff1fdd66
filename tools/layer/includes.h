// Tells whether the files that a program included are still what they were.
#pragma once

#include "bytes.h"

#include <time.h>

// The folder in which clang sees the headers of clCompileProgram. It is on no disk.
#define EMBEDDED_FOLDER "/(headers)"

// Whether source text asks for something that no file's contents settle, such as the time.
bool is_volatile(Bytes text);

// Makes stamps from the rule that clang wrote for make, given the command's arguments and the time
// at which it started. Returns false if the result must not be cached.
bool stamp_includes(const char *rule, Words arguments, struct timespec start, Bytes *stamps);
bool stamps_hold(Bytes stamps);
