// Correctly rounded float math for any driver of OpenCL C 1.2 or later, and so the same bits on
// every device. Include this file, or paste it before a kernel: it needs nothing else. It is part
// of clcrt, whose docs/cr-math.md says more.
//
//   T clc_cr_NAME(T x)        exp exp2 exp10 expm1 log log2 log10 log1p sin cos tan sinpi cospi
//                             asin acos atan sinh cosh tanh erf cbrt sqrt rsqrt
//   T clc_cr_NAME(T x, T y)   divide hypot atan2 pow
//
// T is float or a vector of floats. Results are rounded to nearest, and ties to even. Subnormals
// are kept even where the device flushes them. Every NaN that is returned has the bits 0x7fc00000.
//
// Define CLC_CR_PORTABLE first to use nothing but integer arithmetic. The results are the same.
#pragma once

#include "cr_math/acos.cl"
#include "cr_math/asin.cl"
#include "cr_math/atan.cl"
#include "cr_math/atan2.cl"
#include "cr_math/cbrt.cl"
#include "cr_math/cos.cl"
#include "cr_math/cosh.cl"
#include "cr_math/cospi.cl"
#include "cr_math/divide.cl"
#include "cr_math/erf.cl"
#include "cr_math/exp.cl"
#include "cr_math/exp10.cl"
#include "cr_math/exp2.cl"
#include "cr_math/expm1.cl"
#include "cr_math/hypot.cl"
#include "cr_math/log.cl"
#include "cr_math/log10.cl"
#include "cr_math/log1p.cl"
#include "cr_math/log2.cl"
#include "cr_math/pow.cl"
#include "cr_math/rsqrt.cl"
#include "cr_math/sin.cl"
#include "cr_math/sinh.cl"
#include "cr_math/sinpi.cl"
#include "cr_math/sqrt.cl"
#include "cr_math/tan.cl"
#include "cr_math/tanh.cl"
