#include "padding.h"

#include "ir.h"

#include <string.h>

static const char TRIPLE[] = "<3 x ";

// The line with vectors of four, and with the padded copy of each named type. Sizes, alignments and
// offsets stay the same, so the code that reads the variable needs no change.
static char *padded(const char *line) {
  List pieces = {0};
  for (const char *end; *line; line = end) {
    if (*line == '%') {
      end = line + 1 + (line[1] == '"');
      add(&pieces, text("%spadded.", text_between(line, end)));
      if (line[1] == '"')
        add(&pieces, text_between(line + 2, end = strchr(end, '"') + 1));
    } else if (starts_with(line, TRIPLE)) {
      end = strchr(line, '>');
      const char *element = text_between(line + strlen(TRIPLE), end);
      add(&pieces, text("<4 x %s", element));
      if (starts_with(end, "> <")) {
        const char *values = end;
        end = ir_find(values + strlen("> <"), ">");
        add(&pieces, text("%s, %s zeroinitializer", text_between(values, end), element));
      }
    } else {
      end = *line == '"' ? strchr(line + 1, '"') + 1 : line + 1 + strcspn(line + 1, "%<\"");
      add(&pieces, text_between(line, end));
    }
  }
  return join(pieces, "");
}

char *pad_vectors(const char *ir) {
  List lines = split_lines(ir);
  for (const char **line = lines.items; line && *line; ++line) {
    if (**line == '%')
      *line = text("%s\n%s", *line, padded(*line));
    else if (**line == '@')
      *line = padded(*line);
  }
  return join(lines, "\n");
}
