// What the arithmetic instructions compute. One operation serves every type, width and encoding of
// an instruction, and the scalar unit, the vector unit and the atomics alike.
#pragma once

#include "rig/interpreter/instruction.h"

// One instruction's work. If it names a floating type, all its values are reals.
typedef struct {
  const Wave *wave;
  NumberType type; // the last that the instruction names
  uint64_t lanes;
  uint64_t lane; // the one being computed
  uint64_t integers[MAX_SOURCES][MAX_LANES];
  double reals[MAX_SOURCES][MAX_LANES];
  uint64_t results[MAX_LANES];
  double real_results[MAX_LANES];
  uint64_t flags; // a bit from each lane
} Work;

// An operation's traits.
enum {
  WRITES_FLAGS = 1 << 0,   // to a second operand, or from a scalar instruction to SCC
  SETS_SCC = 1 << 1,       // a scalar instruction sets SCC to its flag
  TESTS_RESULT = 1 << 2,   // a scalar instruction sets SCC if its result is not 0
  COMPARES = 1 << 3,       // there are only the flags
  SATURATES = 1 << 4,      // it takes clamp, though its result is an integer
  ACCUMULATES = 1 << 5,    // the result's register is also the last source
  GIVES_WORD = 1 << 6,     // the result has 32 bits, whatever the name says
  KEEPS_INPUTS = 1 << 7,   // it never flushes subnormal sources
  ALWAYS_FLUSHES = 1 << 8, // whatever the mode is
  TRANSCENDENTAL = 1 << 9, // it runs in that unit, which flushes floats
  GIVES_TWO_WORDS = 1 << 10,
  CHOOSES = 1 << 11, // among its sources, which gfx8 then does not flush
};

struct Operation {
  const char *stems;
  // A letter for each source: T has the name's last type and R the result's; w is an unsigned word,
  // W two words, n an exponent, and m a mask of lanes.
  const char *sources;
  unsigned traits;
  void (*apply)(Work *work);
};

// Each table ends with an empty row.
extern const Operation integer_operations[];
extern const Operation real_operations[];
extern const Operation approximate_operations[];
extern const Operation division_operations[];

// NULL if there is none.
const Operation *find_operation(const char *stem, bool is_real);

static inline void raise_flag(Work *work, bool flag) {
  work->flags |= (uint64_t)flag << work->lane;
}

// A table is a macro that lists ROW(stem, other stems, sources, traits, value). The value is an
// expression in the sources a, b and c.
#define DEFINE_OPERATION(TYPE, SOURCES, RESULTS, STEM, VALUE)  \
  static void apply_##STEM(Work *work) {                       \
    FOR_EACH_LANE (lane, work->lanes) {                        \
      __attribute__((unused)) TYPE a = work->SOURCES[0][lane]; \
      __attribute__((unused)) TYPE b = work->SOURCES[1][lane]; \
      __attribute__((unused)) TYPE c = work->SOURCES[2][lane]; \
      work->lane = lane;                                       \
      work->RESULTS[lane] = (VALUE);                           \
    }                                                          \
  }
#define DEFINE_INTEGER(STEM, OTHERS, SOURCES, TRAITS, VALUE) \
  DEFINE_OPERATION(uint64_t, integers, results, STEM, VALUE)
#define DEFINE_REAL(STEM, OTHERS, SOURCES, TRAITS, VALUE) \
  DEFINE_OPERATION(double, reals, real_results, STEM, VALUE)
#define OPERATION_ROW(STEM, OTHERS, SOURCES, TRAITS, VALUE) \
  {#STEM " " OTHERS, SOURCES, TRAITS, apply_##STEM},
