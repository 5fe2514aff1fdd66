// Programs make a private integer volatile so that what depends on it is worked out where it is
// used. NVIDIA's compiler keeps it in a register all the same, and LLVM on the stack.
#pragma once

// Has empty assembly hide each value that is read from one. Reals stay on the stack, since the
// assembler would see through that, and fuse what the program meant to round.
const char *hide_volatile_integers(const char *ir);
