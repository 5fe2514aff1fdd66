#include "bytes.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *checked(void *memory) {
  if (!memory) {
    fputs("clcrt: out of memory\n", stderr);
    abort();
  }
  return memory;
}

void *allocate(size_t count, size_t size) { return checked(calloc(count ? count : 1, size)); }

static char *format_list(const char *pattern, va_list arguments) {
  char *string;
  return checked(vasprintf(&string, pattern, arguments) < 0 ? NULL : string);
}

char *format(const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *string = format_list(pattern, arguments);
  va_end(arguments);
  return string;
}

bool starts_with(const char *string, const char *prefix) {
  return strncmp(string, prefix, strlen(prefix)) == 0;
}

// NOLINTBEGIN(clang-analyzer-optin.taint.*, clang-analyzer-security.ArrayBound): files set sizes.
void append(Bytes *bytes, const void *data, size_t size) {
  bytes->data = checked(realloc(bytes->data, bytes->size + size + 1));
  if (size)
    memcpy(bytes->data + bytes->size, data, size);
  bytes->size += size;
  bytes->data[bytes->size] = '\0';
}
// NOLINTEND(clang-analyzer-optin.taint.*, clang-analyzer-security.ArrayBound)

void append_format(Bytes *bytes, const char *pattern, ...) {
  va_list arguments;
  va_start(arguments, pattern);
  char *string = format_list(pattern, arguments);
  va_end(arguments);
  append(bytes, string, strlen(string));
  free(string);
}

void clear(Bytes *bytes) {
  free(bytes->data);
  *bytes = (Bytes){0};
}

uint64_t hash_of(const void *data, size_t size) {
  uint64_t hash = 0xcbf29ce484222325;
  for (size_t i = 0; i < size; ++i)
    hash = (hash ^ ((const unsigned char *)data)[i]) * 0x100000001b3;
  return hash;
}

void add_word(Words *words, const char *pattern, ...) {
  words->items =
      (char **)checked(realloc((void *)words->items, (words->count + 2) * sizeof(char *)));
  va_list arguments;
  va_start(arguments, pattern);
  words->items[words->count++] = format_list(pattern, arguments);
  va_end(arguments);
  words->items[words->count] = NULL;
}

void add_words(Words *words, Words more) {
  for (size_t i = 0; i < more.count; ++i)
    add_word(words, "%s", more.items[i]);
}

bool has_word(Words words, const char *word) {
  for (size_t i = 0; i < words.count; ++i)
    if (strcmp(words.items[i], word) == 0)
      return true;
  return false;
}

void clear_words(Words *words) {
  for (size_t i = 0; i < words->count; ++i)
    free(words->items[i]);
  free((void *)words->items);
  *words = (Words){0};
}

Words split(const char *string, char separator) {
  Words parts = {0};
  for (;;) {
    const char *end = strchrnul(string, separator);
    add_word(&parts, "%.*s", (int)(end - string), string);
    if (!*end)
      return parts;
    string = end + 1;
  }
}

bool read_file(const char *path, Bytes *bytes) {
  FILE *file = fopen(path, "rbe");
  if (!file)
    return false;
  char block[16384];
  while (!feof(file) && !ferror(file))
    append(bytes, block, fread(block, 1, sizeof block, file));
  bool is_whole = !ferror(file);
  fclose(file);
  return is_whole;
}

bool write_file(const char *path, Bytes bytes) {
  FILE *file = fopen(path, "wbe");
  if (!file)
    return false;
  bool is_whole = fwrite(string_of(bytes), 1, bytes.size, file) == bytes.size;
  return fclose(file) == 0 && is_whole;
}
