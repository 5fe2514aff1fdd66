// The conversions, the values of vload_half and vstore_half, and the division of doubles.
#include "generic/exact/signature.h"
#include "rig/support.h"

#include <math.h>

static long double number_of(const Call *c, size_t index) {
  return type_number(c->signature->arguments[index], c->arguments[index]);
}

static Value to_floating(const Call *c) {
  return round_to_format(number_of(c, 0), c->signature->result->format, c->signature->rounding);
}

static Value integer_to_integer(const Call *c) {
  const Type *to = c->signature->result;
  if (!c->signature->saturates)
    return c->x;
  return c->x < to->least ? to->least : c->x > to->greatest ? to->greatest : c->x;
}

static Value floating_to_integer(const Call *c) {
  const Type *to = c->signature->result;
  long double whole = round_to_whole(number_of(c, 0), c->signature->rounding);
  if (whole >= type_number(to, to->least) && whole <= type_number(to, to->greatest))
    return (Value)whole;
  if (!c->signature->saturates)
    return UNSPECIFIED;
  return isnan(whole) ? 0 : whole < 0 ? to->least : to->greatest;
}

static Value mask_to_floating(const Call *c) {
  int mask = !(c->x < c->y && c->x > ~c->y) ? 0 : c->is_vector ? -1 : 1;
  return round_to_format(mask, c->signature->result->format, DEFAULT);
}

static Value divide(const Call *c) {
  return format_to_bits(&formats[DOUBLE], (double)number_of(c, 0) / (double)number_of(c, 1));
}

static void add_conversions(const Type *to, const char *saturation) {
  const char *subject = text("convert_%s%s", to->name, saturation);
  for (const Type *from = types; from < types + TYPE_COUNT; ++from)
    for (Rounding rounding = DEFAULT; rounding < ROUNDING_COUNT; ++rounding) {
      const char *mode = rounding_suffixes[rounding];
      add_signature(
          (Signature){.subject = subject,
                      .name = text("%s%s", subject, mode),
                      .expression = text("convert_%s##N%s%s%s(x)", to->name,
                                         *saturation || *mode ? "##" : "", saturation, mode),
                      .reference = to->format     ? to_floating
                                   : from->format ? floating_to_integer
                                                  : integer_to_integer,
                      .result = to,
                      .arguments = {from},
                      .rounding = rounding,
                      .saturates = *saturation});
    }
}

// A compiler that sees a comparison behind the argument converts a single bit.
static void add_mask_conversions(const Type *to) {
  for (const Type *from = types; from < types + INTEGER_COUNT; from += 2)
    add_signature((Signature){"masks", "masks", text("convert_%s##N(x < y && x > ~y)", to->name),
                              mask_to_floating, to, .arguments = {from, from},
                              .depends_on_width = true});
}

static void add_half_stores(const Type *from) {
  for (Rounding rounding = DEFAULT; rounding < ROUNDING_COUNT; ++rounding) {
    const char *mode = rounding_suffixes[rounding];
    add_signature(
        (Signature){.subject = "vstore_half",
                    .name = text("vstore_half%s", mode),
                    .expression = text("vstore_half##N%s%s(x, i, out)", *mode ? "##" : "", mode),
                    .reference = to_floating,
                    .result = type_named("half"),
                    .arguments = {from},
                    .rounding = rounding,
                    .stores_result = true});
  }
}

void add_conversion_signatures(void) {
  for (const Type *to = types; to < types + TYPE_COUNT; ++to) {
    add_conversions(to, "");
    if (!to->format)
      add_conversions(to, "_sat");
  }
  for (const Type *to = types + INTEGER_COUNT; to < types + TYPE_COUNT; ++to)
    add_mask_conversions(to);
  const Type *real = type_named("double");
  add_half_stores(type_named("float"));
  add_half_stores(real);
  add_signature((Signature){"vload_half", "vload_half", "vload_half##N(i, in0)", to_floating,
                            type_named("float"), .arguments = {type_named("half")}});
  add_signature((Signature){"divide", "divide", "x / y", divide, real, .arguments = {real, real}});
}
