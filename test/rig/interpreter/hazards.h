// Some GPUs do not wait for the result of a transcendental instruction. The compiler must put a
// wait before its use, which it cannot do for a use within inline assembly.
#pragma once

#include "rig/interpreter/instruction.h"

// Ends the program if the instruction may read a register too early.
void check_hazards(Wave *wave, const Instruction *instruction);
