// The functions of clc/cr_math.h, and what they must return.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

#include <mpfr.h>

#include "headers/inputs.inc"

typedef struct {
  const char *name;
  int draws; // for draw_arguments
  int (*unary)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  double (*quick_unary)(double); // may be NULL
  int (*binary)(mpfr_ptr, mpfr_srcptr, mpfr_srcptr, mpfr_rnd_t);
  double (*quick_binary)(double, double);
} Function;

enum { FUNCTION_COUNT = 27 };
extern const Function functions[FUNCTION_COUNT];

// A function of one argument ignores y.
typedef struct {
  uint32_t x;
  uint32_t y;
} Arguments;

// The bits of the exact result, rounded to nearest.
uint32_t right_result(const Function *function, Arguments arguments);

// The same from the C library's double function, unless that leaves any doubt.
uint32_t quick_right_result(const Function *function, Arguments arguments);

// How far the exact result is from halfway between two floats, in ulp.
double distance_from_tie(const Function *function, Arguments arguments);

void print_failure(const Function *function, Arguments arguments, uint32_t result);

// Defines FUNCTION and ARGUMENTS(x, y) for a kernel.
void write_function_macros(const Function *function, FILE *source);
