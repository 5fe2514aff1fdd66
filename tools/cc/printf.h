// Connects a program's calls of printf with the library.
#pragma once

#include "gpu.h"

void lower_printf(List *ir, Family family);
