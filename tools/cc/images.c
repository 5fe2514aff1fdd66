#include "images.h"

#include "features.h"

#include <stdlib.h>
#include <string.h>

// Nothing else has an access qualifier, since there are no pipes.
static bool is_image(const Argument *argument) { return !equal(argument->access, "none"); }

void check_images(Kernels kernels, const Options *options) {
  for (const Kernel *kernel = kernels.items; kernel < kernels.items + kernels.count; ++kernel)
    for (size_t i = 0; i < kernel->argument_count; ++i)
      if (is_image(&kernel->arguments[i]) && !has_images(options))
        fail(BAD_PROGRAM, "the kernel %s takes an image, but %s has no images", kernel->name,
             options->for_clover ? "Clover" : options->gpu.name);
}

static const char *handle_type(const Argument *argument) {
  if (equal(argument->base_type, "sampler_t"))
    return ".samplerref";
  if (!is_image(argument))
    return NULL;
  return equal(argument->access, "read_only") ? ".texref" : ".surfref";
}

const char *with_handles(const char *line, const Kernel *kernel) {
  static const char INFIX[] = "_param_";
  const char *name = strstr(line, INFIX) ? strstr(line, text("%s%s", kernel->name, INFIX)) : NULL;
  if (!name || name == line || !strchr(" [", name[-1]))
    return line;
  char *end;
  size_t index = strtoul(name + strlen(kernel->name) + strlen(INFIX), &end, 10);
  const char *type = index < kernel->argument_count ? handle_type(&kernel->arguments[index]) : NULL;
  if (type && starts_with(line, "\t.param "))
    return text("\t.param %s %s", type, name);
  // Such a parameter has no value to load. Its name stands for the handle.
  if (type && starts_with(line, "\tld.param"))
    return text("\tmov.u64 \t%s%s;", text_between(strchr(line, '%'), name - 1),
                text_between(name, end));
  return line;
}

static const char PREFIX[] = "__clc_sampler_";

// The bits of a literal, from clang's opencl-c-base.h.
enum { NORMALIZED = 1, ADDRESS = 14, LINEAR = 32 };

static char *sampler_declaration(const char *name, unsigned long bits) {
  static const char *const modes[] = {"clamp_to_edge", "clamp_to_border", "wrap", "mirror"};
  const char *mode = modes[((bits & ADDRESS) / 2 - 1) % COUNT(modes)];
  return text(".global .samplerref %s = { addr_mode_0 = %s, addr_mode_1 = %s, addr_mode_2 = %s, "
              "filter_mode = %s%s };",
              name, mode, mode, mode, bits & LINEAR ? "linear" : "nearest",
              bits & NORMALIZED ? "" : ", force_unnormalized_coords = 1");
}

List sampler_declarations(const char *ptx) {
  List declarations = {0};
  char *end;
  for (const char *name = strstr(ptx, PREFIX); name; name = strstr(end, PREFIX)) {
    unsigned long bits = strtoul(name + strlen(PREFIX), &end, 10);
    char *declaration = sampler_declaration(text_between(name, end), bits);
    if (*end == ';' && !contains(declarations, declaration))
      add(&declarations, declaration);
  }
  return declarations;
}

// Registers are numbered anew in each function.
static bool starts_function(const char *line) { return starts_with(line, "\t.reg .b64 \t%rd<"); }

// The line at the index sets the register, which is the first that an instruction names.
static void name_sampler(List function, size_t index, const char *held_in, const char *name) {
  for (size_t i = 0; i < function.count; ++i)
    if (i != index && starts_with(strchrnul(function.items[i], '%'), held_in))
      return;
  for (size_t i = 0; i < function.count; ++i)
    if (starts_with(function.items[i], "\ttex."))
      function.items[i] = replace_all(function.items[i], held_in, text("%s,", name));
}

void name_samplers(List lines) {
  for (size_t start = 0, end = 0; start < lines.count; start = end) {
    do
      ++end;
    while (end < lines.count && !starts_function(lines.items[end]));
    List function = {lines.items + start, end - start};
    for (size_t i = 0; i < function.count; ++i) {
      const char *operands = after(function.items[i], "\tmov.u64 ");
      const char *name = operands ? strstr(operands, PREFIX) : NULL;
      if (name)
        name_sampler(function, i, text_between(operands, name - 1),
                     text_between(name, strchrnul(name, ';')));
    }
  }
}
