// NVIDIA's assembler sees through empty assembly, and fuses any product that names no rounding.
#include "clcrt/primitives/opaque.h"

CLC_DEFINE_OPAQUE(float, "f")
CLC_DEFINE_OPAQUE(double, "d")

CLC_PRIMITIVE float __clc_unfused_product(float a, float b) {
  float product;
  __asm__("mul.rn.f32 %0, %1, %2;" : "=f"(product) : "f"(a), "f"(b));
  return product;
}

CLC_PRIMITIVE double __clc_unfused_product(double a, double b) {
  double product;
  __asm__("mul.rn.f64 %0, %1, %2;" : "=d"(product) : "d"(a), "d"(b));
  return product;
}
