// What the host can ask of contention.inc. This file is both C and OpenCL C.

typedef enum {
  ADD,
  SUBTRACT,
  MINIMUM,
  MAXIMUM,
  ACCUMULATE,
  EXCHANGE,
  INVERT_IF_EQUAL, // by a compare-and-swap
  LOCKED_EXCHANGE, // by a load and a store under a lock
  AND,
  OR,
  XOR,
  INCREMENT,
  DECREMENT,
  OPERATION_COUNT
} Operation;

enum { GROUP_SIZE = 64, NO_CELL = -1 };
