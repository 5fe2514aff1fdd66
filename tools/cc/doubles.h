// From sm_90, a double constant of more than 21 bits takes two instructions to build, at each use.
// It takes one to load from constant memory, and NVIDIA's assembler lifts that out of loops.
#pragma once

const char *with_doubles_pooled(const char *ptx);
