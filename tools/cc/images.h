// Images and samplers, which LLVM takes for pointers. NVIDIA's driver needs them declared.
#pragma once

#include "kernels.h"
#include "options.h"

// Fails if a kernel takes an image, and the GPU or its runtime has none.
void check_images(Kernels kernels, const Options *options);

// Rewrites a line of a kernel's PTX if it declares or reads an image or sampler parameter.
const char *with_handles(const char *line, const Kernel *kernel);

// Declares the literal samplers that the PTX names (see ptx/image/samplers.h).
List sampler_declarations(const char *ptx);

// Makes each tex instruction name its literal sampler, in place of a register that always holds it.
// Only then does ptxas fetch at integer coordinates directly, which is up to twice as fast.
void name_samplers(List lines);
