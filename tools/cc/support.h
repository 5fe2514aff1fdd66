// Strings, lists and errors. The command is short-lived, and frees nothing.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// The exit statuses.
typedef enum { BAD_PROGRAM = 1, BAD_USAGE = 2, BAD_SYSTEM = 3 } Failure;

// Prints one line on stderr, and exits.
_Noreturn void fail(Failure failure, const char *format, ...) __attribute__((format(printf, 2, 3)));

// As realloc, but it never returns NULL.
void *resize(void *memory, size_t count, size_t size);

char *text(const char *format, ...) __attribute__((format(printf, 1, 2)));
char *text_between(const char *start, const char *end);
char *replace_all(const char *string, const char *old, const char *replacement);
bool equal(const char *a, const char *b);
bool starts_with(const char *string, const char *prefix);

// What follows the prefix, or NULL if the string starts otherwise.
const char *after(const char *string, const char *prefix);

// Whether the word is one of these, which spaces separate.
bool is_one_of(const char *word, const char *words);

// A NULL follows the last item, unless there is none.
typedef struct {
  const char **items;
  size_t count;
} List;

void add(List *list, const char *item);
void add_list(List *list, List more);
#define ADD(list, ...)                                 \
  add_list(list, (List){(const char *[]){__VA_ARGS__}, \
                        sizeof((const char *[]){__VA_ARGS__}) / sizeof(const char *)})
bool contains(List list, const char *item);
List split_lines(const char *string);
char *join(List list, const char *separator);

// A NUL follows the data.
typedef struct {
  char *data;
  size_t size;
} Bytes;

Bytes bytes_of(const char *string);
