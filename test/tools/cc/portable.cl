// What differs between SPIR-V and a GPU's own code: every address space, variables whose address is
// taken, structs by value, events, atomics and barriers. results.c has the same in C.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

enum { GROUP = 64 };

typedef struct {
  int scale;
  float terms[3];
} Polynomial;

constant int primes[] = {2, 3, 5, 7, 11, 13, 17, 19};

int imported(global int *p);

#ifdef __SPIR__
// The translator makes each call a specialisation constant.
long __attribute__((overloadable)) __spirv_SpecConstant(int id, long value);
bool __attribute__((overloadable)) __spirv_SpecConstant(int id, bool value);
long bias(void) {
  return (__spirv_SpecConstant(5, (bool)false) ? -1 : 1) * __spirv_SpecConstant(3, 7L);
}
#else
long bias(void) { return 7; }
#endif

// Changes only its copy.
__attribute__((noinline)) float evaluate(Polynomial p, int x) {
  p.terms[x % 3] += 1;
  return p.scale * (p.terms[0] + x * (p.terms[1] + x * p.terms[2]));
}

__attribute__((noinline)) int doubled(const int *anywhere) { return 2 * *anywhere; }

kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void
work(global float *reals, global int *integers, global int *total) {
  local float tile[GROUP];
  local atomic_int count;
  int id = get_global_id(0);
  int local_id = get_local_id(0);
  if (local_id == 0)
    atomic_init(&count, 0);
  event_t event = async_work_group_copy(tile, reals + id - local_id, GROUP, 0);
  wait_group_events(1, &event);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  atomic_fetch_add(&count, local_id);
  barrier(CLK_LOCAL_MEM_FENCE);

  float whole;
  int exponent;
  float x = tile[GROUP - 1 - local_id];
  float fraction = fract(x, &whole) + frexp(x, &exponent);
  Polynomial p = {2, {whole, 1, 0.5f}};
  reals[id] =
      fraction + evaluate(p, local_id) + p.terms[local_id % 3] + sin(x) + (float)exp((double)-x);

  int4 table = vload4(local_id % 2, primes);
  integers[id] = doubled(&exponent) + doubled(integers + id) + table.y * primes[local_id % 8] +
                 atomic_load(&count) + clz(id) + imported(integers + id) + bias() % 1000;
  atomic_add(total, id);
}
