// Arithmetic that must stay as it is written, in a kernel built with -cl-fast-relaxed-math.
#include "clcrt/primitives/double.h"
#include "clcrt/primitives/float.h"

// As in the library.
#pragma clang fp reassociate(off)

// CHECK: float_product(): mul.rn.f32 %1, a, b; add{{[^ ]*}} %2, {{%1, c|c, %1}}; return %2;
float float_product(float a, float b, float c) { return __clc_unfused_product(a, b) + c; }

// CHECK: double_product(): mul.rn.f64 %1, a, b; add{{(.rn)?}}.f64 %2, {{%1, c|c, %1}}; return %2;
double double_product(double a, double b, double c) { return __clc_unfused_product(a, b) + c; }

// CHECK: float_difference(): add{{[^ ]*}} %1, a, b; sub{{[^ ]*}} %2, %1, a; return %2;
float float_difference(float a, float b) { return __clc_opaque(a + b) - a; }

// CHECK: double_difference(): add{{(.rn)?}}.f64 %1, a, b; sub{{(.rn)?}}.f64 %2, %1, a; return %2;
double double_difference(double a, double b) { return __clc_opaque(a + b) - a; }
