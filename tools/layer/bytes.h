// Strings, lists and files. Running out of memory ends the program.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define FORMAT(index) __attribute__((format(printf, index, index + 1)))

// Returns what an allocation returned, unless that was NULL.
void *checked(void *memory) __attribute__((returns_nonnull));
// Zeroed memory.
void *allocate(size_t count, size_t size) __attribute__((returns_nonnull));
char *format(const char *pattern, ...) FORMAT(1) __attribute__((returns_nonnull));
bool starts_with(const char *string, const char *prefix);

// Empty when zeroed. A NUL follows the data.
typedef struct {
  char *data;
  size_t size;
} Bytes;

void append(Bytes *bytes, const void *data, size_t size);
void append_format(Bytes *bytes, const char *pattern, ...) FORMAT(2);
void clear(Bytes *bytes);
static inline const char *string_of(Bytes bytes) { return bytes.data ? bytes.data : ""; }

// 64-bit FNV-1a. Saved binaries hold it, so it may never change.
uint64_t hash_of(const void *data, size_t size);

// Empty when zeroed. A NULL follows the items.
typedef struct {
  char **items;
  size_t count;
} Words;

void add_word(Words *words, const char *pattern, ...) FORMAT(2);
void add_words(Words *words, Words more);
bool has_word(Words words, const char *word);
void clear_words(Words *words);
// The parts of a string between separators, empty ones included.
Words split(const char *string, char separator);

// Appends a file to bytes.
bool read_file(const char *path, Bytes *bytes);
bool write_file(const char *path, Bytes bytes);
