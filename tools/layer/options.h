// The string of options that a program gives to a build.
#pragma once

#include "bytes.h"

// Appends the options to the compiler's arguments, and those for NVIDIA's assembler to
// driver_options. Returns false, with the reason in the log, for anything but a build option.
bool parse_options(const char *options, bool is_link, Words *arguments, Bytes *driver_options,
                   Bytes *log);
