// Feeds clcrt-cc's parsers whatever libFuzzer makes. The first byte chooses the parser.
#include "../../../tools/cc/demangle.h"
#include "../../../tools/cc/doubles.h"
#include "../../../tools/cc/format.h"
#include "../../../tools/cc/ir.h"
#include "../../../tools/cc/loops.h"
#include "../../../tools/cc/options.h"
#include "../../../tools/cc/spirv.h"
#include "../../../tools/cc/system.h"

#include <setjmp.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The build sends the command's calls of exit here.
_Noreturn void leave_parser(int status);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static jmp_buf refusal;

void leave_parser(int status) {
  (void)status;
  longjmp(refusal, 1);
}

static void parse_symbol(Bytes input) { demangle(text("_Z1f%s", input.data)); }

static void parse_format(Bytes input) {
  for (const char *format = input.data; next_conversion(&format).specifier;)
    if (format > input.data + input.size)
      abort();
}

static void parse_line(Bytes input) {
  List items = ir_items(ir_parameters(input.data));
  for (size_t i = 0; i < items.count; ++i)
    ir_type(items.items[i]);
  ir_function_name(input.data);
  ir_return_type(input.data);
  ir_is_call(input.data);
  ir_defines_kernel(input.data);
}

// A program's own assembly may put any text in the PTX.
static void parse_ptx(Bytes input) {
  with_loops_turned(text("//\n$L__BB0:\n%s\n\tbra.uni \t$L__BB0;", input.data));
  with_doubles_pooled(text(".address_size 64\n\tadd.f64 \t%%fd1, 0d3FB999999999%s", input.data));
}

static void parse_arguments(Bytes input) {
  List arguments = split_lines(text("clcrt-cc\n--gpu\n%s", input.data));
  parse_options((int)arguments.count, (char **)arguments.items);
}

static void parse_spirv(Bytes input) {
  // A header, and the memory model of a kernel.
  static const uint32_t start[] = {0x07230203, 0x10000, 0, 9, 0, 3 << 16 | 14, 2, 2};
  Bytes module = {resize(NULL, sizeof start + input.size, 1), sizeof start + input.size};
  memcpy(mempcpy(module.data, start, sizeof start), input.data, input.size);
  list_spec_constants(memory_file(module));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static void (*const parsers[])(Bytes) = {parse_symbol, parse_format,    parse_line,
                                           parse_ptx,    parse_arguments, parse_spirv};
  int first_free_file = dup(STDIN_FILENO);
  close(first_free_file);
  if (size && !setjmp(refusal))
    parsers[data[0] % COUNT(parsers)](
        (Bytes){text_between((const char *)data + 1, (const char *)data + size), size - 1});
  close(first_free_file);
  return 0;
}
