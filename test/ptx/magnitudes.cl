// minmag and maxmag.
#include "clcrt/math/double.h"
#include "clcrt/math/float.h"

// CHECK: minmag_float(): abs.f32 %1, a; abs.f32 %2, b; min.f32 %3, a, b;
// CHECK-SAME: setp.lt.f32 %4, %2, %1; selp.b32 %5, b, %3, %4;
// CHECK-SAME: setp.lt.f32 %6, %1, %2; selp.b32 %7, a, %5, %6; return %7;
float minmag_float(float a, float b) { return __clc_minmag(a, b); }

// CHECK: maxmag_float(): abs.f32 %1, a; abs.f32 %2, b; max.f32 %3, a, b;
// CHECK-SAME: setp.gt.f32 %4, %2, %1; selp.b32 %5, b, %3, %4;
// CHECK-SAME: setp.gt.f32 %6, %1, %2; selp.b32 %7, a, %5, %6; return %7;
float maxmag_float(float a, float b) { return __clc_maxmag(a, b); }

// CHECK: minmag_double(): abs.f64 %1, a; abs.f64 %2, b; min.f64 %3, a, b;
// CHECK-SAME: setp.lt.f64 %4, %2, %1; selp.b64 %5, b, %3, %4;
// CHECK-SAME: setp.lt.f64 %6, %1, %2; selp.b64 %7, a, %5, %6; return %7;
double minmag_double(double a, double b) { return __clc_minmag(a, b); }

// CHECK: maxmag_double(): abs.f64 %1, a; abs.f64 %2, b; max.f64 %3, a, b;
// CHECK-SAME: setp.gt.f64 %4, %2, %1; selp.b64 %5, b, %3, %4;
// CHECK-SAME: setp.gt.f64 %6, %1, %2; selp.b64 %7, a, %5, %6; return %7;
double maxmag_double(double a, double b) { return __clc_maxmag(a, b); }
