#include "rig/interpreter/printf_buffer.h"

#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

PrintfBuffer *printf_buffer_create(void) {
  PrintfBuffer *buffer = allocate(1, sizeof(PrintfBuffer));
  buffer->capacity = sizeof buffer->records;
  return buffer;
}

static uint32_t take_word(const PrintfBuffer *buffer, size_t *at) {
  uint32_t word;
  if (*at + sizeof word > buffer->used || buffer->used > buffer->capacity)
    die("the printf buffer ends within a record");
  memcpy(&word, buffer->records + *at, sizeof word);
  *at += sizeof word;
  return word;
}

// An entry is ID:COUNT:SIZE:...:FORMAT, with a size for each argument.
static char *find_entry(Datum formats, uint32_t id) {
  for (size_t i = 0; datum_element(formats, i); ++i) {
    char *entry = datum_string(datum_element(formats, i));
    if (strtoul(entry, NULL, 10) == id)
      return entry;
    free(entry);
  }
  die("a printf record has the unknown format %u", id);
}

void printf_buffer_print(const PrintfBuffer *buffer, Datum formats) {
  for (size_t at = 0; at < buffer->used;) {
    char *entry = find_entry(formats, take_word(buffer, &at));
    char *rest = strchr(entry, ':');
    size_t size = 0;
    for (size_t count = strtoul(rest + 1, &rest, 10); count > 0; --count)
      size += strtoul(rest + 1, &rest, 10);
    fputs(rest + 1, stdout);
    for (size_t i = 0; i < size / 4; ++i)
      printf(" %x", take_word(buffer, &at));
    putchar('\n');
    free(entry);
  }
}
