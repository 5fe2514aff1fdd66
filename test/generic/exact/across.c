// Checks the builtins that work across components: shuffle, shuffle2, any and all. A subject is a
// type. Each work-item has a slot of MAX_WIDTH components in each array.
#include "generic/exact/types.h"
#include "rig/suite.h"
#include "rig/support.h"

#include <stdlib.h>

// any and all get each pattern of signs.
enum { ITEMS = 1 << MAX_WIDTH, SHUFFLED_ITEMS = 1024, COMPONENTS = ITEMS * MAX_WIDTH };

typedef enum { X, Y, MASK, FIRST_RESULT, SECOND_RESULT, ARRAY_COUNT } Array;

static char *subject_name(size_t subject) { return text("%s", types[subject].name); }

static void write_head(FILE *source, const Type *type, const char *name, size_t from, size_t to) {
  const char *t = type->name;
  fprintf(
      source,
      "kernel void %s_%zu_%zu(global %s16 *xs, global %s16 *ys, global %s16 *masks, global %s16 *first, global %s16 *second) {\n",
      name, from, to, t, t, unsigned_of_size(type->size)->name, t, t);
  fprintf(source, "  size_t i = get_global_id(0);\n");
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  const Type *type = &types[subject];
  fprintf(
      source,
      "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#define AT(array, N) (*(global %s##N *)(array + i))\n",
      type->name);
  for (size_t from = 2; from <= MAX_WIDTH; from *= 2)
    for (size_t to = 2; to <= MAX_WIDTH; to *= 2) {
      write_head(source, type, "shuffle", from, to);
      fprintf(source, "  %s%zu mask = masks[i].s%.*s;\n", unsigned_of_size(type->size)->name, to,
              (int)to, "0123456789abcdef");
      fprintf(source, "  AT(first, %zu) = shuffle(AT(xs, %zu), mask);\n", to, from);
      fprintf(source, "  AT(second, %zu) = shuffle2(AT(xs, %zu), AT(ys, %zu), mask);\n}\n", to,
              from, from);
    }
  for (size_t w = 0; type->least < 0 && w < WIDTH_COUNT; ++w) {
    const char *suffix = width_suffix(widths[w]);
    write_head(source, type, "signs", widths[w], 1);
    fprintf(source, "  AT(first, ) = any(AT(xs, %s));\n  AT(second, ) = all(AT(xs, %s));\n}\n",
            suffix, suffix);
  }
}

static void run(const Trial *trial, const Type *type, void *arrays[ARRAY_COUNT], const char *name,
                size_t from, size_t to, size_t items) {
  Buffer buffers[ARRAY_COUNT];
  for (Array array = X; array < ARRAY_COUNT; ++array) {
    buffers[array] = (Buffer){arrays[array], items * MAX_WIDTH * type->size};
    if (array >= FIRST_RESULT)
      memset(arrays[array], 0xa5, buffers[array].size);
  }
  char *kernel = text("%s_%zu_%zu", name, from, to);
  device_run(trial->device, trial->program, kernel, range_of(items), buffers, ARRAY_COUNT);
  free(kernel);
}

static bool check_shuffles(const Trial *trial, const Type *type, void *arrays[ARRAY_COUNT],
                           size_t from, size_t to) {
  run(trial, type, arrays, "shuffle", from, to, SHUFFLED_ITEMS);
  for (size_t slot = 0; slot < (size_t)SHUFFLED_ITEMS * MAX_WIDTH; slot += MAX_WIDTH)
    for (size_t component = slot; component < slot + to; ++component) {
      size_t mask = (size_t)type_load(type, arrays[MASK], component) % (2 * from);
      size_t source = slot + mask % from;
      if (type_load(type, arrays[FIRST_RESULT], component) != type_load(type, arrays[X], source) ||
          type_load(type, arrays[SECOND_RESULT], component) !=
              type_load(type, arrays[mask < from ? X : Y], source)) {
        printf(
            "  a shuffle from %zu components to %zu is wrong in component %zu, with the mask %zu\n",
            from, to, component - slot, mask);
        return false;
      }
    }
  return true;
}

static bool check_signs(const Trial *trial, const Type *type, void *arrays[ARRAY_COUNT],
                        size_t width) {
  run(trial, type, arrays, "signs", width, 1, ITEMS);
  for (size_t slot = 0; slot < COMPONENTS; slot += MAX_WIDTH) {
    size_t negatives = 0;
    for (size_t component = slot; component < slot + width; ++component)
      negatives += type_load(type, arrays[X], component) < 0;
    if (type_load(type, arrays[FIRST_RESULT], slot) != (negatives > 0) ||
        type_load(type, arrays[SECOND_RESULT], slot) != (negatives == width)) {
      printf("  any or all is wrong where %zu of %zu components are negative\n", negatives, width);
      return false;
    }
  }
  return true;
}

static bool check(size_t subject, const Trial *trial) {
  const Type *type = &types[subject];
  Random random = {trial->seed};
  void *arrays[ARRAY_COUNT];
  for (Array array = X; array < ARRAY_COUNT; ++array) {
    arrays[array] = type_allocate(type, COMPONENTS);
    for (size_t component = 0;
         array < FIRST_RESULT && component < (size_t)SHUFFLED_ITEMS * MAX_WIDTH; ++component)
      type_append(type, arrays[array], component, random_bits(&random));
  }
  bool passed = true;
  for (size_t from = 2; from <= MAX_WIDTH; from *= 2)
    for (size_t to = 2; to <= MAX_WIDTH; to *= 2)
      passed &= check_shuffles(trial, type, arrays, from, to);

  if (type->least < 0) {
    // Bit k of a work-item's number is the sign of its component k.
    for (size_t component = 0; component < COMPONENTS; ++component) {
      Value size = random_bits(&random) & type->greatest;
      type_append(type, arrays[X], component,
                  component / MAX_WIDTH >> component % MAX_WIDTH & 1 ? ~size : size);
    }
    for (size_t w = 0; w < WIDTH_COUNT; ++w)
      passed &= check_signs(trial, type, arrays, widths[w]);
  }
  for (Array array = X; array < ARRAY_COUNT; ++array)
    free(arrays[array]);
  printf("%s\t%s\n", type->name, passed ? "right" : "wrong");
  return passed;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "across",
                 .subject_count = TYPE_COUNT,
                 .default_samples = 1,
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
