#include "report.h"

#include <math.h>
#include <stdio.h>

static void markdown_heading(const char *device, bool is_clcrt) {
  printf("clcrt-check %s on %s, with %s\n\n", CLCRT_VERSION, device,
         is_clcrt ? "clcrt" : "a library other than clcrt");
  puts("| Function     | Type   | Worst ulp | Limit | Verdict |\n|---|---|---:|---:|---|");
}

static void markdown_row(const Row *row, bool is_first) {
  static const char *const verdicts[] = {"ok", "WRONG", "CRASHES", "DOES NOT RUN"};
  (void)is_first;
  printf("| %-12s | %-6s | ", row->function, row->type);
  if (row->worst_input)
    printf("%9.3g", row->worst);
  else
    printf("%9s", "");
  printf(" | %5g | %s", row->limit, verdicts[row->verdict]);
  if (row->verdict == WRONG)
    printf(" at (%s)", row->worst_input);
  puts(" |");
}

static void markdown_ending(size_t right, size_t checked) {
  printf("\n%zu of %zu are right.\n", right, checked);
}

const Report markdown_report = {markdown_heading, markdown_row, markdown_ending};

static void json_string(const char *key, const char *value) {
  printf(value ? "\"%s\": \"" : "\"%s\": null", key);
  for (const char *c = value; c && *c; ++c)
    printf(*c == '"' || *c == '\\' || (unsigned char)*c < ' ' ? "\\u%04x" : "%c", *c);
  fputs(value ? "\", " : ", ", stdout);
}

static void json_number(const char *key, double value) {
  printf(isfinite(value) ? "\"%s\": %.6g, " : "\"%s\": null, ", key, value);
}

static void json_heading(const char *device, bool is_clcrt) {
  putchar('{');
  json_string("version", CLCRT_VERSION);
  json_string("device", device);
  printf("\"clcrt\": %s, \"results\": [", is_clcrt ? "true" : "false");
  fflush(stdout);
}

static void json_row(const Row *row, bool is_first) {
  static const char *const verdicts[] = {"ok", "wrong", "crashes", "does not run"};
  fputs(is_first ? "\n  {" : ",\n  {", stdout);
  json_string("function", row->function);
  json_string("type", row->type);
  json_number("limit", row->limit);
  json_number("worst_ulp", row->worst_input ? row->worst : NAN);
  json_string("worst_input", row->worst_input);
  printf("\"verdict\": \"%s\"}", verdicts[row->verdict]);
  fflush(stdout);
}

static void json_ending(size_t right, size_t checked) {
  printf("\n], \"checked\": %zu, \"right\": %zu}\n", checked, right);
}

const Report json_report = {json_heading, json_row, json_ending};
