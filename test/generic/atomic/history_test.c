// The judge of the contention tests must itself tell right histories from wrong ones.
#include "generic/atomic/history.h"
#include "rig/support.h"

typedef struct {
  const char *name;
  bool is_valid;
  uint64_t first;
  uint64_t last;
  size_t count;
  Step steps[4];
} Case;

int main(void) {
  Case cases[] = {
      {"a chain", true, 0, 3, 3, {{2, 3}, {0, 1}, {1, 2}}},
      {"a detour", true, 0, 2, 4, {{0, 1}, {1, 2}, {1, 5}, {5, 1}}},
      {"updates that change nothing", true, 4, 7, 3, {{7, 7}, {4, 7}, {4, 4}}},
      {"a lost update", false, 0, 1, 2, {{0, 1}, {0, 1}}},
      {"a fork", false, 0, 2, 2, {{0, 2}, {0, 1}}},
      {"a cycle apart", false, 0, 1, 3, {{0, 1}, {8, 9}, {9, 8}}},
      {"another end", false, 0, 5, 2, {{0, 1}, {1, 2}}},
  };
  int failures = 0;
  for (Case *c = cases; c < cases + COUNT(cases); ++c)
    if (history_is_valid(c->first, c->steps, c->count, c->last) != c->is_valid) {
      printf("misjudged %s\n", c->name);
      ++failures;
    }
  return failures != 0;
}
