#include "kernels.h"

#include "ir.h"

#include <stdlib.h>
#include <string.h>

// The lines of a module that define metadata, indexed by their numbers.
static List metadata_lines(List ir) {
  List lines = {0};
  for (size_t i = 0; i < ir.count; ++i)
    if (starts_with(ir.items[i], "!") && strtoul(ir.items[i] + 1, NULL, 10) == lines.count &&
        strchr("0123456789", ir.items[i][1]))
      add(&lines, ir.items[i]);
  return lines;
}

// The operands of the node that a definition attaches under that name.
static List attached(List metadata, const char *definition, const char *name) {
  const char *attachment = text(" !%s !", name);
  const char *found = strstr(definition, attachment);
  size_t number = found ? strtoul(found + strlen(attachment), NULL, 10) : metadata.count;
  return number < metadata.count ? ir_items(strchrnul(metadata.items[number], '{')) : (List){0};
}

static unsigned long number_at(List node, size_t index) {
  const char *digits = index < node.count ? after(node.items[index], "i32 ") : NULL;
  return digits ? strtoul(digits, NULL, 10) : 0;
}

static const char *string_at(List node, size_t index) {
  const char *start = index < node.count ? after(node.items[index], "!\"") : NULL;
  return start ? text_between(start, strchrnul(start, '"')) : "";
}

static const char *attributes_of(List metadata, const char *definition) {
  static const char *const sizes[] = {"reqd_work_group_size", "work_group_size_hint"};
  List attributes = {0};
  for (size_t i = 0; i < COUNT(sizes); ++i) {
    List size = attached(metadata, definition, sizes[i]);
    if (size.count)
      add(&attributes, text("%s(%lu,%lu,%lu)", sizes[i], number_at(size, 0), number_at(size, 1),
                            number_at(size, 2)));
  }
  // The node has a value of the type, and whether that is signed.
  List hint = attached(metadata, definition, "vec_type_hint");
  if (hint.count)
    add(&attributes,
        text("vec_type_hint(%s)", ir_opencl_type(ir_type(hint.items[0]), number_at(hint, 1))));
  return join(attributes, " ");
}

static Kernel read_kernel(List metadata, const char *definition) {
  static const char *const address_spaces[] = {"private", "global", "constant", "local"};
  List spaces = attached(metadata, definition, "kernel_arg_addr_space");
  List names = attached(metadata, definition, "kernel_arg_name");
  List types = attached(metadata, definition, "kernel_arg_type");
  List base_types = attached(metadata, definition, "kernel_arg_base_type");
  List accesses = attached(metadata, definition, "kernel_arg_access_qual");
  List qualifiers = attached(metadata, definition, "kernel_arg_type_qual");
  List size = attached(metadata, definition, "reqd_work_group_size");
  Kernel kernel = {ir_function_name(definition),
                   {number_at(size, 0), number_at(size, 1), number_at(size, 2)},
                   attributes_of(metadata, definition),
                   resize(NULL, spaces.count, sizeof(Argument)),
                   spaces.count};
  for (size_t i = 0; i < spaces.count; ++i)
    kernel.arguments[i] = (Argument){
        string_at(names, i),      string_at(types, i),
        string_at(base_types, i), address_spaces[number_at(spaces, i) % COUNT(address_spaces)],
        string_at(accesses, i),   string_at(qualifiers, i)};
  return kernel;
}

Kernels find_kernels(List ir) {
  List metadata = metadata_lines(ir);
  Kernels kernels = {0};
  for (size_t i = 0; i < ir.count; ++i)
    if (ir_defines_kernel(ir.items[i]) && ir_function_name(ir.items[i])) {
      kernels.items = resize(kernels.items, kernels.count + 1, sizeof(Kernel));
      kernels.items[kernels.count++] = read_kernel(metadata, ir.items[i]);
    }
  return kernels;
}

char *describe_kernels(Kernels kernels) {
  List lines = {0};
  for (size_t k = 0; k < kernels.count; ++k) {
    const Kernel *kernel = &kernels.items[k];
    const unsigned long *size = kernel->required_size;
    add(&lines, text("kernel\t%s\t%lu\t%lu\t%lu\t%s\n", kernel->name, size[0], size[1], size[2],
                     kernel->attributes));
    for (size_t i = 0; i < kernel->argument_count; ++i) {
      const Argument *argument = &kernel->arguments[i];
      add(&lines, text("argument\t%s\t%s\t%s\t%s\t%s\n", argument->name, argument->type,
                       argument->address_space, argument->access, argument->qualifiers));
    }
  }
  return join(lines, "");
}
