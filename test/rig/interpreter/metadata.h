// Reads the MessagePack in which an HSA code object describes its kernels.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The first byte of a value. NULL stands for a missing one, which is 0 and has no elements.
typedef const uint8_t *Datum;

Datum datum_field(Datum map, const char *key);
Datum datum_element(Datum array, size_t index);

// A number or a truth value.
uint64_t datum_number(Datum datum);

// The caller frees it.
char *datum_string(Datum string);
bool datum_is(Datum string, const char *text);
