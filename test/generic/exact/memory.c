// Checks where each vload and vstore reads and writes, in every address space. A subject is a type,
// or half.float or half.double for the half forms. results.c sweeps the values of those.
//
// Each form has a region of its own in a pool. Its pointer is as badly aligned as is allowed, and a
// store must leave the rest of the pool alone.
#include "generic/exact/rounding.h"
#include "rig/suite.h"
#include "rig/support.h"

#include <stdlib.h>

enum { OFFSET = 2, REGION = 64, MAX_FORMS = 55, POOL = MAX_FORMS * REGION, HALF_SUBJECTS = 2 };

typedef struct {
  char name[32]; // what follows vload or vstore
  size_t width;
  size_t pointer; // an index in the pool
  size_t first;   // the index of the first component, at OFFSET
  Rounding rounding;
} Form;

typedef struct {
  const Type *element; // in memory
  const Type *loaded;
  const Type *stored;
  Form forms[MAX_FORMS];
  size_t count;
} Family;

static const char *const spaces[] = {"global", "local", "private", "generic", "constant"};
static bool is_writable(const char *space) { return strcmp(space, "constant") != 0; }

static void add_form(Family *family, const char *stem, size_t width, Rounding rounding) {
  size_t is_aligned = *stem == 'a';
  size_t stride = is_aligned && width == 3 ? 4 : width;
  size_t pointer = family->count * REGION + (is_aligned ? stride : 1);
  Form *form = &family->forms[family->count++];
  *form = (Form){"", width, pointer, pointer + OFFSET * stride, rounding};
  snprintf(form->name, sizeof form->name, "%s%s%s", stem, width_suffix(width),
           rounding_suffixes[rounding]);
}

static Family family_of(size_t subject) {
  if (subject < TYPE_COUNT) {
    Family family = {&types[subject], &types[subject], &types[subject], .count = 0};
    for (size_t w = 1; w < WIDTH_COUNT; ++w)
      add_form(&family, "", widths[w], DEFAULT);
    return family;
  }
  Family family = {type_named("half"), type_named("float"),
                   type_named(subject == TYPE_COUNT ? "float" : "double"), .count = 0};
  for (Rounding rounding = DEFAULT; rounding < ROUNDING_COUNT; ++rounding)
    for (size_t w = 0; w < WIDTH_COUNT; ++w) {
      add_form(&family, "_half", widths[w], rounding);
      if (w > 0)
        add_form(&family, "a_half", widths[w], rounding);
    }
  return family;
}

// What the pool starts with: no NaN, and no element like its neighbours.
static Value initial(const Type *type, size_t index) {
  uint64_t bits = random_bits(&(Random){index / 256}) + index * 0x0101010101010101u;
  return type_wrap(type, type->format ? bits & ~((uint64_t)1 << (type_bits(type) - 2)) : bits);
}

static char *subject_name(size_t subject) {
  return text("%s%s", subject < TYPE_COUNT ? "" : "half.", family_of(subject).stored->name);
}

static void write_kernel(FILE *source, const Family *family, const char *space) {
  const char *element = family->element->name;
  size_t size = family->count * REGION;
  fprintf(
      source,
      "kernel void in_%s(global %s *memory, global %s16 *loaded, global %s16 *stored, global uint *offset) {\n",
      space, element, family->loaded->name, family->stored->name);
  bool has_copy = strcmp(space, "local") == 0 || strcmp(space, "private") == 0;
  if (has_copy)
    fprintf(source, "  %s %s pool[%zu] __attribute__((aligned(32)));\n  COPY(pool, memory, %zu);\n",
            space, element, size, size);
  else
    fprintf(source, "  %s %s *pool = (%s %s *)%s;\n", space, element, space, element,
            is_writable(space) ? "memory" : "table");
  for (size_t i = 0; i < family->count; ++i) {
    const Form *form = &family->forms[i];
    const char *suffix = width_suffix(form->width);
    if (form->rounding == DEFAULT)
      fprintf(source, "  *(global %s%s *)(loaded + %zu) = vload%s(*offset, pool + %zu);\n",
              family->loaded->name, suffix, i, form->name, form->pointer);
    if (is_writable(space))
      fprintf(source, "  vstore%s(*(global %s%s *)(stored + %zu), *offset, pool + %zu);\n",
              form->name, family->stored->name, suffix, i, form->pointer);
  }
  if (has_copy)
    fprintf(source, "  COPY(memory, pool, %zu);\n", size);
  fprintf(source, "}\n");
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  Family family = family_of(subject);
  // Without the macro, clang would send every writable pointer to the generic form.
  fprintf(
      source,
      "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
      "#define __opencl_c_named_address_space_builtins 1\n"
      "#define COPY(to, from, n) _Pragma(\"nounroll\") for (int i = 0; i < n; ++i) to[i] = from[i]\n"
      "constant %s table[] __attribute__((aligned(32))) = {",
      unsigned_of_size(family.element->size)->name);
  for (size_t i = 0; i < family.count * REGION; ++i)
    fprintf(
        source, "%juu, ",
        (uintmax_t)type_wrap(unsigned_of_size(family.element->size), initial(family.element, i)));
  fprintf(source, "};\n");
  for (size_t i = 0; i < COUNT(spaces); ++i)
    write_kernel(source, &family, spaces[i]);
}

static Value converted(Value value, const Type *from, const Type *to, Rounding rounding) {
  return from == to ? value : round_to_format(type_number(from, value), to->format, rounding);
}

static bool check_space(const Family *family, const char *space, const Trial *trial) {
  void *pool = type_allocate(family->element, POOL);
  void *loaded = type_allocate(family->loaded, POOL);
  void *stored = type_allocate(family->stored, POOL);
  Random random = {trial->seed};
  for (size_t i = 0; i < POOL; ++i) {
    const Format *format = family->stored->format;
    type_append(family->element, pool, i, initial(family->element, i));
    type_append(family->stored, stored, i,
                format ? round_to_format(random_between(&random, -9, 9), format, DEFAULT)
                       : random_bits(&random));
  }
  Buffer buffers[] = {{pool, POOL * family->element->size},
                      {loaded, POOL * family->loaded->size},
                      {stored, POOL * family->stored->size},
                      {&(uint32_t){OFFSET}, sizeof(uint32_t)}};
  char *kernel = text("in_%s", space);
  device_run(trial->device, trial->program, kernel, (Range){1, {1}, {1}, {0}}, buffers,
             COUNT(buffers));

  bool passed = true;
  for (size_t i = 0; i < family->count; ++i) {
    const Form *form = &family->forms[i];
    bool loads = true;
    bool stores = true;
    for (size_t at = i * REGION; at < (i + 1) * REGION; ++at) {
      Value wanted = initial(family->element, at);
      bool is_component = at >= form->first && at < form->first + form->width;
      size_t component = i * MAX_WIDTH + at - form->first;
      if (is_component && form->rounding == DEFAULT)
        loads &= type_load(family->loaded, loaded, component) ==
                 converted(wanted, family->element, family->loaded, DEFAULT);
      if (is_component && is_writable(space))
        wanted = converted(type_load(family->stored, stored, component), family->stored,
                           family->element, form->rounding);
      stores &= type_load(family->element, pool, at) == wanted;
    }
    if (!loads || !stores)
      printf("  %s%s is wrong in %s memory\n", loads ? "vstore" : "vload", form->name, space);
    passed &= loads && stores;
  }
  free(kernel);
  free(stored);
  free(loaded);
  free(pool);
  return passed;
}

static bool check(size_t subject, const Trial *trial) {
  Family family = family_of(subject);
  bool passed = true;
  for (size_t i = 0; i < COUNT(spaces); ++i)
    passed &= check_space(&family, spaces[i], trial);
  printf("%s as %s\t%zu forms\n", family.stored->name, family.element->name, family.count);
  return passed;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "memory",
                 .subject_count = TYPE_COUNT + HALF_SUBJECTS,
                 .default_samples = 1,
                 .subject_name = subject_name,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
