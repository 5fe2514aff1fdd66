// The extensions and optional features that the library has.
#pragma once

#include "gpu.h"

// Their macros' names, for programs in that version of OpenCL C, such as 120.
List features_of(const Gpu *gpu, int language);
