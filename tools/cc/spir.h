// Makes a module for a GPU out of one for spir64, which is what SPIR-V is translated to.
#pragma once

#include "options.h"

const char *retarget_spir(const Options *options, List ir);
