// The declarations of OpenCL C's builtins, for Mesa's Clover, which includes this in every program.
#pragma once

// Clover leaves clang's own headers off the search path, so a copy of them is installed here.
#if __has_include(<opencl-c.h>)
#include <opencl-c.h>
#else
#include "clang/opencl-c.h"
#endif

// Programs for Clover may use static and extern, even in OpenCL C 1.1.
#ifdef cl_clang_storage_class_specifiers
#pragma OPENCL EXTENSION cl_clang_storage_class_specifiers : enable
#endif
