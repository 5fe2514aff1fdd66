#include "support.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void fail(Failure failure, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("clcrt-cc: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  exit((int)failure);
}

void *resize(void *memory, size_t count, size_t size) {
  void *resized = reallocarray(memory, count ? count : 1, size);
  if (!resized)
    fail(BAD_SYSTEM, "out of memory");
  return resized;
}

char *text(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *result;
  if (vasprintf(&result, format, arguments) < 0)
    fail(BAD_SYSTEM, "out of memory");
  va_end(arguments);
  return result;
}

char *text_between(const char *start, const char *end) {
  size_t length = (size_t)(end - start);
  char *copy = resize(NULL, length + 1, 1);
  *(char *)mempcpy(copy, start, length) = 0;
  return copy;
}

char *replace_all(const char *string, const char *old, const char *replacement) {
  List pieces = {0};
  for (const char *found; (found = strstr(string, old)); string = found + strlen(old))
    add(&pieces, text_between(string, found));
  add(&pieces, string);
  return join(pieces, replacement);
}

bool equal(const char *a, const char *b) { return strcmp(a, b) == 0; }

const char *after(const char *string, const char *prefix) {
  size_t length = strlen(prefix);
  return strncmp(string, prefix, length) == 0 ? string + length : NULL;
}

bool starts_with(const char *string, const char *prefix) { return after(string, prefix); }

bool is_one_of(const char *word, const char *words) {
  for (; *words; words += strspn(words, " ")) {
    size_t length = strcspn(words, " ");
    if (strncmp(word, words, length) == 0 && !word[length])
      return true;
    words += length;
  }
  return false;
}

void add(List *list, const char *item) {
  // The room doubles whenever the count is a power of two.
  if ((list->count & (list->count - 1)) == 0)
    list->items = (const char **)resize((void *)list->items, 2 * list->count + 2, sizeof item);
  list->items[list->count++] = item;
  list->items[list->count] = NULL;
}

void add_list(List *list, List more) {
  for (size_t i = 0; i < more.count; ++i)
    add(list, more.items[i]);
}

bool contains(List list, const char *item) {
  for (size_t i = 0; i < list.count; ++i)
    if (equal(list.items[i], item))
      return true;
  return false;
}

List split_lines(const char *string) {
  List lines = {0};
  for (char *rest = text("%s", string); rest;)
    add(&lines, strsep(&rest, "\n"));
  return lines;
}

char *join(List list, const char *separator) {
  size_t size = 1;
  for (size_t i = 0; i < list.count; ++i)
    size += strlen(list.items[i]) + strlen(separator);
  char *result = resize(NULL, size, 1);
  char *end = result;
  *end = 0;
  for (size_t i = 0; i < list.count; ++i)
    end = stpcpy(stpcpy(end, i ? separator : ""), list.items[i]);
  return result;
}

Bytes bytes_of(const char *string) { return (Bytes){(char *)string, strlen(string)}; }
