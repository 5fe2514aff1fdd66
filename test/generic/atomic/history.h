// Decides whether the updates of one cell could have happened one after another.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// One update found `from` in the cell, and so must have left `to`.
typedef struct {
  uint64_t from;
  uint64_t to;
} Step;

// Whether some order of all the steps leads from first to last. The steps are shuffled.
bool history_is_valid(uint64_t first, Step *steps, size_t count, uint64_t last);
