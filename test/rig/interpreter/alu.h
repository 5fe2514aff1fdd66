// Runs an operation on an instruction's operands.
#pragma once

#include "rig/interpreter/operation.h"

void execute_alu(Wave *wave, const Instruction *instruction);

// From work's integers, which hold the sources' bits, to its results.
void compute(Work *work, const Instruction *instruction);
