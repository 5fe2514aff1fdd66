// printf without the library's formatter, which takes a second to compile and 5 KiB of stack.
#pragma once

#include "support.h"

// The body of a function that has NVIDIA's vprintf print its parameters %given1, %given2 and so on,
// which have the types of the arguments after the first. The constant that it needs is added to the
// module under that name. The list is empty if vprintf cannot be relied on for this format.
List print_directly(List *ir, const char *name, const char *format, List arguments);
