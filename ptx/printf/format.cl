// printf's formatting. vprintf takes only 32 arguments, and between two calls of it another
// work-item may print. So the whole text is made here, and handed over as one string.
#include "clcrt/printf/field.h"
#include "clcrt/printf/printf.h"

// The bytes of a conversion's argument, or of one of its components. Only scalars are promoted.
static uint __clc_component_size(private const Conversion *c, uint float_size) {
  if (c->components > 1)
    return c->length;
  if (__clc_takes_float(c))
    return float_size;
  return c->length == 8 || __clc_is_one_of(c->specifier, "sp") ? 8 : 4;
}

// By bytes, since a format that does not match its arguments may ask for more alignment than
// they have.
static ulong __clc_load_component(private const uchar *bytes, uint size) {
  ulong bits = 0;
  for (uint i = 0; i < size; ++i)
    bits |= (ulong)bytes[i] << 8 * i;
  return bits;
}

int __clc_printf(constant const char *format, private const void *arguments, size_t size,
                 uint float_size) {
  Line line;
  line.length = 0;
  size_t used = 0;
  while (!__clc_is_too_long(&line) && *format) {
    if (!__clc_accept(&format, '%') || *format == '%') {
      __clc_put(&line, *format++);
      continue;
    }
    Conversion c;
    if (!__clc_parse_conversion(&format, &c))
      return -1;

    // An argument is aligned to its size, and three components take the room of four.
    uint component_size = __clc_component_size(&c, float_size);
    size_t argument_size = component_size * (c.components == 3 ? 4 : c.components);
    size_t offset = (used + argument_size - 1) & -argument_size;
    used = offset + argument_size;
    if (used > size)
      return -1;

    for (int component = 0; component < c.components; ++component, offset += component_size) {
      if (component > 0)
        __clc_put(&line, ',');
      ulong bits = __clc_load_component((private const uchar *)arguments + offset, component_size);
      __clc_put_field(&line, &c, bits, component_size);
    }
  }
  if (__clc_is_too_long(&line))
    return -1;
  line.text[line.length] = 0;
  return __clc_print_string(line.text) ? 0 : -1;
}
