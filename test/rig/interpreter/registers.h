// Reads and writes operands.
#pragma once

#include "rig/interpreter/instruction.h"

// The bits that each of the lanes reads, after the operand's selection and modifiers.
void read_lanes(const Wave *wave, const Operand *operand, uint64_t lanes, uint64_t bits[MAX_LANES]);
void write_lanes(Wave *wave, const Operand *operand, uint64_t lanes,
                 const uint64_t bits[MAX_LANES]);

// All the bits of one or two registers, or of a constant. A scalar is the same in every lane.
uint64_t read_whole(const Wave *wave, const Operand *operand, uint64_t lane);
void write_whole(Wave *wave, const Operand *operand, uint64_t lane, uint64_t bits);

// VCC or EXEC, as wide as the wave.
Operand lane_mask_operand(unsigned first, const Gpu *gpu);
