#include "rig/interpreter/metadata.h"

#include "rig/support.h"

#include <string.h>

typedef struct {
  enum { NUMBER, STRING, ARRAY, MAP } kind;
  uint64_t value; // or how many bytes, elements or pairs follow
  const uint8_t *rest;
} Head;

static uint64_t big_endian(const uint8_t *bytes, size_t size) {
  uint64_t value = 0;
  for (size_t i = 0; i < size; ++i)
    value = value << 8 | bytes[i];
  return value;
}

static Head head_of(Datum datum) {
  // A form has its value in the tag, or in 1, 2, 4 or 8 bytes after it.
  static const struct {
    uint8_t first, last;
    Head head;
    size_t least_size;
  } forms[] = {{0x00, 0x7f, {.kind = NUMBER}, 0}, {0x80, 0x8f, {.kind = MAP}, 0},
               {0x90, 0x9f, {.kind = ARRAY}, 0},  {0xa0, 0xbf, {.kind = STRING}, 0},
               {0xc2, 0xc3, {.kind = NUMBER}, 0}, {0xcc, 0xcf, {.kind = NUMBER}, 1},
               {0xd9, 0xdb, {.kind = STRING}, 1}, {0xdc, 0xdd, {.kind = ARRAY}, 2},
               {0xde, 0xdf, {.kind = MAP}, 2}};
  if (!datum)
    return (Head){0};
  for (size_t i = 0; i < COUNT(forms); ++i) {
    if (*datum < forms[i].first || *datum > forms[i].last)
      continue;
    unsigned place = (unsigned)(*datum - forms[i].first);
    size_t size = forms[i].least_size ? forms[i].least_size << place : 0;
    return (Head){forms[i].head.kind, size ? big_endian(datum + 1, size) : place, datum + 1 + size};
  }
  die("a code object's metadata has the unknown tag %#x", *datum);
}

static Datum after(Datum datum) {
  Head head = head_of(datum);
  if (head.kind == NUMBER || head.kind == STRING)
    return head.rest + (head.kind == STRING ? head.value : 0);
  Datum next = head.rest;
  for (uint64_t i = 0; i < head.value * (head.kind == MAP ? 2 : 1); ++i)
    next = after(next);
  return next;
}

Datum datum_field(Datum map, const char *key) {
  Head head = head_of(map);
  Datum next = head.rest;
  for (uint64_t i = 0; i < head.value; ++i, next = after(after(next)))
    if (datum_is(next, key))
      return after(next);
  return NULL;
}

Datum datum_element(Datum array, size_t index) {
  Head head = head_of(array);
  if (index >= head.value)
    return NULL;
  Datum next = head.rest;
  while (index-- > 0)
    next = after(next);
  return next;
}

uint64_t datum_number(Datum datum) { return head_of(datum).value; }

char *datum_string(Datum string) {
  Head head = head_of(string);
  return text("%.*s", (int)head.value, string ? (const char *)head.rest : "");
}

bool datum_is(Datum string, const char *text) {
  Head head = head_of(string);
  return head.kind == STRING && head.value == strlen(text) && !memcmp(head.rest, text, head.value);
}
