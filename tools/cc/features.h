// The extensions and optional features that the library has.
#pragma once

#include "options.h"

// Their macros' names. The version of OpenCL C, such as 120, serves where the options name none.
List features_of(const Options *options, int default_language);

bool has_images(const Options *options);
