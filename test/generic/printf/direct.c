#include "generic/printf/direct.h"

#include "generic/printf/call.h"
#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

int __clc_printf(const char *format, const void *arguments, size_t size, unsigned float_size);
bool __clc_print_string(const char *string);

static char *printed;
static bool driver_fails;

bool __clc_print_string(const char *string) {
  if (printed)
    die("one printf printed twice");
  printed = strdup(driver_fails ? "" : string);
  return !driver_fails;
}

// Lays the arguments out like a struct's members, and returns where the last ends.
static size_t pack(const Call *call, char *bytes) {
  size_t end = 0;
  for (const Argument *a = call->arguments; a < call->arguments + call->argument_count; ++a) {
    size_t size = a->component_size * (a->components + (a->components == 3));
    end += (size - end % size) % size;
    for (size_t component = 0; component < a->components; ++component)
      memcpy(bytes + end + component * a->component_size,
             a->kind == STRING ? (const void *)&a->string : &a->bits[component], a->component_size);
    end += size;
  }
  return end;
}

// The library gets copies with no byte to spare, so that the sanitizer sees any read beyond them.
static void expect(const char *format, const char *arguments, size_t size, unsigned float_size,
                   int result, const char *output) {
  char *format_copy = strdup(format);
  char *argument_copy = size ? memcpy(malloc(size), arguments, size) : NULL;
  int got = __clc_printf(format_copy, argument_copy, size, float_size);
  if (got != result || strcmp(printed ? printed : "", output) != 0) {
    fprintf(stderr, "format   '%s'\ngave     %d '%s'\nexpected %d '%s'\n", format, got,
            printed ? printed : "", result, output);
    abort();
  }
  free(printed);
  printed = NULL;
  free(argument_copy);
  free(format_copy);
}

int check_format(const char *format, Random *random) {
  static Call call;
  static char arguments[MAX_ARGUMENTS * MAX_COMPONENTS * sizeof(double)];
  unsigned float_size = random_int(random, 0, 3) ? sizeof(double) : sizeof(float);
  if (draw_call(&call, format, float_size, random)) {
    size_t size = pack(&call, arguments);
    expect(format, arguments, size, float_size, call.result, call.output);
    if (size > 0)
      expect(format, arguments, size - 1, float_size, -1, "");
    driver_fails = true;
    if (random_int(random, 0, 15) == 0)
      expect(format, arguments, size, float_size, -1, "");
    driver_fails = false;
  }
  free(call.output);
  return call.result;
}
