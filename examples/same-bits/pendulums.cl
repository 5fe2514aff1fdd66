// Driven pendulums with thermal noise. Their motion is chaotic, so one different bit anywhere
// changes the checksum.
#include <clc/collectives.h>
#include <clc/cr_math.h>

// Every driver rounds a sum or a product correctly, unless it fuses the two.
#pragma OPENCL FP_CONTRACT OFF

#ifdef WITH_BUILTINS
#define MATH(NAME) NAME
#else
#define MATH(NAME) clc_cr_##NAME
#endif

// In (0, 1], and exact.
static float uniform(uint *state) {
  *state = *state * 747796405u + 2891336453u;
  return (float)(((*state ^ *state >> 15) >> 8) + 1) * 0x1p-24f;
}

static float gaussian(uint *state) {
  float radius = MATH(sqrt)(-2.0f * MATH(log)(uniform(state)));
  return radius * MATH(cospi)(2.0f * uniform(state));
}

kernel void simulate(global uint *checksum) {
  CLC_GROUP_SCRATCH(scratch);
  uint state = (uint)get_global_id(0);
  float angle = gaussian(&state);
  float speed = 0.0f;
  for (int step = 0; step < 200; ++step) {
    float drive = 1.2f * MATH(cospi)(0.05f * (float)step);
    float force = drive - MATH(sin)(angle) + 0.1f * gaussian(&state);
    speed = speed * MATH(exp)(-0.05f * fabs(speed)) + 0.25f * force;
    angle += 0.25f * speed;
  }
  // Integer sums are the same in any order.
  uint sum = clc_work_group_reduce_add(as_uint(angle) ^ as_uint(speed), scratch);
  if (get_local_id(0) == 0)
    atomic_add(checksum, sum);
}
