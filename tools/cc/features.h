// The extensions and optional features that the library has.
#pragma once

#include "options.h"

// Their macros' names, for programs in that version of OpenCL C, such as 120.
List features_of(const Options *options, int language);

bool has_images(const Options *options);
