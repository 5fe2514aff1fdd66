// Runs a kernel's work-items on the host.
#pragma once

#include "rig/device.h"

// Every kernel is called with MAX_BUFFERS pointers, and ignores those beyond its own.
typedef void Kernel(void *, void *, void *, void *, void *, void *, void *, void *);

void model_launch(Kernel *kernel, Range range, void *const arguments[MAX_BUFFERS]);

size_t model_global_id(unsigned dimension);
