// Runs one work-group. Its work-items take turns, and are as far out of step as the rules allow:
// each runs until it has to wait, and a sub-group reaches a barrier before the next one moves.
#pragma once

#include "rig/model/launch.h"

#include <stdint.h>

enum { MODEL_MAX_GROUP_SIZE = 1024, SUB_GROUP_WIDTH = 32 };

// Ends the program if work-items wait for others that will never come.
void model_run_group(Kernel *kernel, void *const arguments[MAX_BUFFERS], const unsigned size[3]);

// The rest is for the running work-item. A set of lanes has one bit for each.

extern unsigned model_local_size[3];
extern const unsigned *model_local_id;

// Private memory is the work-items' stacks, and local memory is the program's static data.
bool model_is_private(const void *pointer);
bool model_is_local(const void *pointer);

uint64_t model_clock(void);

void model_barrier(void);

// The lanes of this sub-group that come to the same call.
uint64_t model_active_lanes(void);

// Both wait for the lanes. A source that is not among them yields rubbish.
uint32_t model_shuffle(uint64_t lanes, uint32_t value, unsigned source);
uint64_t model_ballot(uint64_t lanes, uint32_t vote);
