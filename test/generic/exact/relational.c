// Comparisons, classes and selections, against the C library's.
#include "generic/exact/signature.h"
#include "rig/support.h"

#include <math.h>

#define PREDICATE(NAME, TEST)                                             \
  static Value check_##NAME(const Call *c) {                              \
    const Format *format = c->signature->arguments[0]->format;            \
    const double operands[] = {format_from_bits(format, (uint64_t)c->x),  \
                               format_from_bits(format, (uint64_t)c->y)}; \
    return !(TEST) ? 0 : c->is_vector ? -1 : 1;                           \
  }
#define X operands[0]
#define Y operands[1]
PREDICATE(isequal, X == Y)
PREDICATE(isnotequal, X != Y)
PREDICATE(isgreater, isgreater(X, Y))
PREDICATE(isgreaterequal, isgreaterequal(X, Y))
PREDICATE(isless, isless(X, Y))
PREDICATE(islessequal, islessequal(X, Y))
PREDICATE(islessgreater, islessgreater(X, Y))
PREDICATE(isordered, !isunordered(X, Y))
PREDICATE(isunordered, isunordered(X, Y))
PREDICATE(isnan, isnan(X))
PREDICATE(isinf, isinf(X))
PREDICATE(isfinite, isfinite(X))
PREDICATE(isnormal, isnormal(X) && !format_is_subnormal(format, X))

static Value check_signbit(const Call *c) {
  return !(c->x >> (type_bits(c->signature->arguments[0]) - 1)) ? 0 : c->is_vector ? -1 : 1;
}

static Value check_select(const Call *c) {
  Value top_bit = c->z >> (type_bits(c->signature->result) - 1);
  return (c->is_vector ? top_bit : c->z) ? c->y : c->x;
}

static Value check_bitselect(const Call *c) { return c->x ^ ((c->x ^ c->y) & c->z); }

static const struct {
  const char *name;
  Reference *reference;
  bool is_binary;
} predicates[] = {
    {"isequal", check_isequal, true},
    {"isnotequal", check_isnotequal, true},
    {"isgreater", check_isgreater, true},
    {"isgreaterequal", check_isgreaterequal, true},
    {"isless", check_isless, true},
    {"islessequal", check_islessequal, true},
    {"islessgreater", check_islessgreater, true},
    {"isordered", check_isordered, true},
    {"isunordered", check_isunordered, true},
    {"isnan", check_isnan, false},
    {"isinf", check_isinf, false},
    {"isfinite", check_isfinite, false},
    {"isnormal", check_isnormal, false},
    {"signbit", check_signbit, false},
};

static void add_selection(const char *name, Reference *reference, const Type *type,
                          const Type *mask) {
  add_signature((Signature){name,
                            name,
                            text("%s(x, y, z)", name),
                            reference,
                            type,
                            {type, type, mask},
                            .depends_on_width = reference == check_select,
                            .moves_bits = true});
}

void add_relational_signatures(void) {
  for (size_t i = 0; i < COUNT(predicates); ++i)
    for (const Type *type = types + INTEGER_COUNT; type < types + TYPE_COUNT; ++type) {
      const char *name = predicates[i].name;
      bool is_binary = predicates[i].is_binary;
      add_signature((Signature){"predicates",
                                name,
                                text(is_binary ? "%s(x, y)" : "%s(x)", name),
                                predicates[i].reference,
                                signed_of_size(type->size),
                                {type, is_binary ? type : NULL},
                                .depends_on_width = true});
    }
  for (const Type *type = types; type < types + TYPE_COUNT; ++type) {
    add_selection("select", check_select, type, signed_of_size(type->size));
    add_selection("select", check_select, type, unsigned_of_size(type->size));
  }
  for (const Type *type = types; type < types + TYPE_COUNT; ++type)
    add_selection("bitselect", check_bitselect, type, type);
}
