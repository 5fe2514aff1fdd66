// LLVM reaches a vector's component at a variable index through the stack, and by generic
// addresses, which keep NVIDIA's assembler from moving any of the kernel's stack to registers.
#pragma once

// Has selects pick such components.
const char *select_components(const char *ir);
