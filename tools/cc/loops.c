#include "loops.h"

#include "support.h"

#include <string.h>

// The opposite of a comparison of integers, into our own predicate. NULL unless the line is one
// that sets the given predicate.
static const char *opposite(const char *line, const char *predicate) {
  static const char *const opposites[][2] = {{"eq", "ne"}, {"ne", "eq"}, {"lt", "ge"},
                                             {"ge", "lt"}, {"gt", "le"}, {"le", "gt"}};
  char relation[3];
  char type[4];
  int length = 0;
  if (sscanf(line, "\tsetp.%2[a-z].%3[sub123468] %n", relation, type, &length) != 2 || !length)
    return NULL;
  const char *operands = after(line + length, text("%s,", predicate));
  for (size_t i = 0; operands && i < COUNT(opposites); ++i)
    if (equal(relation, opposites[i][0]))
      return text("\tsetp.%s.%s \t%%again,%s", opposites[i][1], type, operands);
  return NULL;
}

// Between LLVM's comparison and its branch there are at most copies.
static void turn_loop(List lines, size_t branch, const char *head) {
  const char *predicate =
      text_between(lines.items[branch] + 2, strchrnul(lines.items[branch], ' '));
  size_t i = branch - 1;
  while (starts_with(lines.items[i], "\tmov.") && !starts_with(lines.items[i], "\tmov.pred"))
    --i;
  const char *comparison = opposite(lines.items[i], predicate);
  if (!comparison)
    return;
  lines.items[i] = text("%s\n%s", lines.items[i], comparison);
  lines.items[branch + 1] =
      text("\tbra.uni%s", strstr(lines.items[branch], " bra") + strlen(" bra"));
  lines.items[branch] = text("\t@%%again bra \t%s;", head);
}

const char *with_loops_turned(const char *ptx) {
  List lines = split_lines(ptx);
  List labels = {0}; // those of this function so far
  for (size_t i = 1; i < lines.count; ++i) {
    const char *line = lines.items[i];
    const char *jump = after(line, "\tbra.uni \t");
    if (starts_with(line, "\t.reg .pred \t%p<")) {
      lines.items[i] = text("%s\n\t.reg .pred \t%%again;", line);
      labels = (List){0};
    } else if (starts_with(line, "$L__BB")) {
      add(&labels, text_between(line, strchrnul(line, ':')));
    } else if (jump && starts_with(lines.items[i - 1], "\t@%p") &&
               strstr(lines.items[i - 1], " bra ")) {
      const char *head = text_between(jump, strchrnul(jump, ';'));
      if (contains(labels, head))
        turn_loop(lines, i - 1, head);
    }
  }
  return join(lines, "\n");
}
