// Kernels that call one builtin in surroundings that have tripped Mesa up. The program defines the
// types T, Y and SECOND, and the macros CALL and STORE_SECOND. Alone, this file calls sin.
#ifndef CALL
#define T float
#define Y float
#define SECOND float
#define CALL(i) sin(in0[i])
#define STORE_SECOND(i) (void)second
#endif

// NOLINTBEGIN(misc-unused-parameters): all builtins take the same arrays.
#define ARRAYS                                                                            \
  global T *in0, global Y *in1, global T *in2, global T *results, global SECOND *seconds, \
      global void *spare
#define GROUP_SIZE 64

// Each work-item computes for a neighbour, between barriers in a loop, and holds the result across
// one of them.
kernel void barriers(ARRAYS) {
  local T handed[GROUP_SIZE];
  size_t id = get_global_id(0);
  size_t own = get_local_id(0);
  for (uint turn = 0; turn <= get_work_dim(); ++turn) {
    size_t neighbour = (own + turn + 1) % GROUP_SIZE;
    SECOND second = 0;
    T result = CALL(id - own + neighbour);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    handed[neighbour] = result;
    STORE_SECOND(id - own + neighbour);
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (own % 2 == turn)
      results[id] = handed[own];
  }
}

// Of eight work-items, one calls once and returns, one calls twice, one five times and the rest
// never.
kernel void divergence(ARRAYS) {
  size_t id = get_global_id(0);
  SECOND second = 0;
  if (id % 8 == 0) {
    results[id] = CALL(id);
    STORE_SECOND(id);
    return;
  }
  size_t end = id + (id % 8 == 1 ? 2 : id % 8 == 3 ? 5 : 0);
  for (size_t i = id; i < end; ++i) {
    results[i] = CALL(i);
    STORE_SECOND(i);
  }
}

// Mesa silently takes a library function and a program's function of the same name for one.
#define PLAIN(name) \
  __attribute__((noinline)) T name(T x) { return x + 1; }
#define OVERLOADED(name) \
  __attribute__((overloadable, noinline)) T name(T x) { return x + 1; }
PLAIN(reduce)
PLAIN(scale)
PLAIN(polynomial)
PLAIN(is_nan)
OVERLOADED(exp2_reduced)
OVERLOADED(log_pair)
OVERLOADED(opaque)
OVERLOADED(leading_bits)

kernel void everyday_names(ARRAYS) {
  size_t id = get_global_id(0);
  T calls = reduce(scale(polynomial(is_nan((T)(id % 4)))));
  calls = exp2_reduced(log_pair(opaque(leading_bits(calls))));
  SECOND second = 0;
  if (calls == (T)(id % 4 + 8)) {
    results[id] = CALL(id);
    STORE_SECOND(id);
  }
}
// NOLINTEND(misc-unused-parameters)
