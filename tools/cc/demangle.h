#pragma once

// A symbol as OpenCL C would declare it, such as fract(float4, global float4 *). One that is not
// mangled, or not as an overloadable C function's is, comes back unchanged.
const char *demangle(const char *symbol);
