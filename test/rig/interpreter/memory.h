// The address spaces. Any access outside what the kernel was given ends the program.
#pragma once

#include "rig/interpreter/instruction.h"

// Makes the caller's bytes a region of global memory, and returns its address.
uint64_t memory_add(Machine *machine, void *bytes, size_t size, bool is_writable);

// The same, at a given address.
void memory_map(Machine *machine, Region region);

// The host's address of what the current instruction reads or writes for a lane.
uint8_t *memory_at(const Wave *wave, const Access *access, uint64_t lane, uint64_t address,
                   bool writes);
