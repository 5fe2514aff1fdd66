#include "rig/cases.h"

#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

static Case parse_case(char *line) {
  enum { ID, FUNCTION, TYPE, ARGUMENTS, EXPECTED, ALLOWED, FIELD_COUNT };
  char *fields[FIELD_COUNT];
  for (size_t i = 0; i < FIELD_COUNT; ++i) {
    fields[i] = strsep(&line, "\t");
    if (!fields[i])
      die("cases.tsv: line %s has too few fields", fields[ID]);
  }
  Case result = {.function = strsep(&fields[FUNCTION], "."),
                 .type = fields[TYPE],
                 .expected = fields[EXPECTED],
                 .allowed_ulp = strtod(fields[ALLOWED], NULL)};
  result.suffix = fields[FUNCTION] ? fields[FUNCTION] : "";
  while (fields[ARGUMENTS] && result.argument_count < COUNT(result.arguments))
    result.arguments[result.argument_count++] = strsep(&fields[ARGUMENTS], ",");
  return result;
}

const Case *cases_load(size_t *count) {
  static char *contents;
  static Case *cases;
  static size_t case_count;
  if (!contents) {
    char *path = beside_program("data/cases.tsv");
    size_t size;
    contents = read_file(path, &size);
    free(path);
    enum { SHORTEST_LINE = 6 };
    cases = allocate(size / SHORTEST_LINE, sizeof(Case));
    for (char *rest = contents, *line; (line = strsep(&rest, "\n"));)
      if (*line && *line != '#')
        cases[case_count++] = parse_case(line);
  }
  *count = case_count;
  return cases;
}
