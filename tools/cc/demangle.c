// The part of the Itanium C++ ABI's mangling that OpenCL C's types need.
#include "demangle.h"

#include "support.h"

#include <stdlib.h>
#include <string.h>

// This bounds the recursion.
enum { LONGEST_SYMBOL = 1000 };

typedef struct {
  const char *next;
  List seen; // the types that S_, S0_ and so on stand for
} Parser;

static bool accept(Parser *parser, const char *prefix) {
  const char *rest = after(parser->next, prefix);
  if (rest)
    parser->next = rest;
  return rest;
}

static unsigned long number(Parser *parser, int base) {
  size_t length = strspn(parser->next, base == 10 ? "0123456789" : "0123456789ABCDEF");
  parser->next += length;
  return strtoul(text_between(parser->next - length, parser->next), NULL, base);
}

// Each of the next functions returns NULL if the text is something else.
static const char *identifier(Parser *parser) {
  unsigned long length = number(parser, 10);
  if (length == 0 || length > strlen(parser->next))
    return NULL;
  parser->next += length;
  return text_between(parser->next - length, parser->next);
}

static const char *remember(Parser *parser, const char *type) {
  add(&parser->seen, type);
  return type;
}

static const char *type(Parser *parser);

// The numbers are those of both ptx and amdgcn. Every pointee has a space, even if none is spelt.
static const char *pointer(Parser *parser) {
  static const char *const qualifiers[][2] = {
      {"U3AS0", ""},         {"U3AS1", "global "}, {"U3AS3", "local "}, {"U3AS4", "constant "},
      {"U3AS5", "private "}, {"V", "volatile "},   {"K", "const "}};
  const char *words = "";
  for (size_t i = 0; i < COUNT(qualifiers); ++i)
    if (accept(parser, qualifiers[i][0]))
      words = text("%s%s", words, qualifiers[i][1]);
  const char *pointee = type(parser);
  if (!pointee)
    return NULL;
  return remember(parser, text("%s *", remember(parser, text("%s%s", words, pointee))));
}

static const char *type(Parser *parser) {
  static const char *const scalars[][2] = {
      {"v", "void"},  {"b", "bool"},   {"c", "char"},  {"a", "char"},  {"h", "uchar"},
      {"s", "short"}, {"t", "ushort"}, {"i", "int"},   {"j", "uint"},  {"l", "long"},
      {"m", "ulong"}, {"Dh", "half"},  {"f", "float"}, {"d", "double"}};
  for (size_t i = 0; i < COUNT(scalars); ++i)
    if (accept(parser, scalars[i][0]))
      return scalars[i][1];
  if (accept(parser, "P"))
    return pointer(parser);
  if (accept(parser, "S")) {
    unsigned long index = *parser->next == '_' ? 0 : number(parser, 36) + 1;
    return accept(parser, "_") && index < parser->seen.count ? parser->seen.items[index] : NULL;
  }
  if (accept(parser, "Dv")) {
    unsigned long lanes = number(parser, 10);
    const char *element = accept(parser, "_") ? type(parser) : NULL;
    return element ? remember(parser, text("%s%lu", element, lanes)) : NULL;
  }
  if (accept(parser, "U7_Atomic")) {
    const char *value = type(parser);
    return value ? remember(parser, text("atomic_%s", value)) : NULL;
  }
  const char *name = identifier(parser);
  if (!name)
    return NULL;
  return remember(parser, starts_with(name, "ocl_") ? text("%s_t", after(name, "ocl_")) : name);
}

const char *demangle(const char *symbol) {
  Parser parser = {symbol};
  const char *name = accept(&parser, "_Z") ? identifier(&parser) : NULL;
  if (!name || strlen(symbol) > LONGEST_SYMBOL)
    return symbol;
  List parameters = {0};
  while (*parser.next) {
    const char *parameter = type(&parser);
    if (!parameter)
      return symbol;
    add(&parameters, parameter);
  }
  return text("%s(%s)", name, join(parameters, ", "));
}
