// Values are the vertices of a graph and steps are its edges, so an order is an Eulerian path.
#include "generic/atomic/history.h"

#include "rig/support.h"

#include <stdlib.h>

static int compare_origins(const void *a, const void *b) {
  uint64_t x = ((const Step *)a)->from;
  uint64_t y = ((const Step *)b)->from;
  return (x > y) - (x < y);
}

// The first of the sorted steps that does not start below the value.
static size_t first_from(const Step *steps, size_t count, uint64_t value) {
  size_t low = 0;
  while (low < count) {
    size_t middle = (low + count) / 2;
    if (steps[middle].from < value)
      low = middle + 1;
    else
      count = middle;
  }
  return low;
}

// Hierholzer's method: walk until stuck, and back up to the last value with a step left. The first
// walk must end at `last`, and each later one where it began.
bool history_is_valid(uint64_t first, Step *steps, size_t count, uint64_t last) {
  qsort(steps, count, sizeof(Step), compare_origins);
  size_t *used = allocate(count + 1, sizeof(size_t)); // for each value, at its first step
  uint64_t *trail = allocate(count + 1, sizeof(uint64_t));
  size_t depth = 0;
  size_t taken = 0;
  uint64_t goal = last;
  bool valid = true;
  for (trail[depth++] = first; valid && depth > 0;) {
    uint64_t here = trail[depth - 1];
    size_t base = first_from(steps, count, here);
    size_t next = base + used[base];
    if (next < count && steps[base].from == here && steps[next].from == here) {
      ++used[base];
      ++taken;
      trail[depth++] = steps[next].to;
    } else {
      valid = here == goal;
      if (--depth > 0)
        goal = trail[depth - 1];
    }
  }
  free(trail);
  free(used);
  return valid && taken == count;
}
