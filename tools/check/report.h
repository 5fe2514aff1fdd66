// The report, as a Markdown table or as JSON. Each part is written at once, since the next may come
// from another process.
#pragma once

#include <stdbool.h>
#include <stddef.h>

typedef enum { RIGHT, WRONG, CRASHES, DOES_NOT_RUN } Verdict;

typedef struct {
  const char *function;
  const char *type;
  double limit;
  Verdict verdict;
  double worst;            // in ulp
  const char *worst_input; // NULL if nothing ran
} Row;

typedef struct {
  void (*heading)(const char *device, bool is_clcrt);
  void (*row)(const Row *row, bool is_first);
  void (*ending)(size_t right, size_t checked);
} Report;

extern const Report markdown_report;
extern const Report json_report;
