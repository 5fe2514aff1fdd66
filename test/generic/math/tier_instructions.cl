// What the GPUs' back ends make of the tiers, which no model can show.
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#ifndef __FAST_RELAXED_MATH__

// Each native_ function is its instruction, with no comparison around it.
#define NATIVE(NAME) \
  kernel void call_##NAME(global float *x) { *x = native_##NAME(*x); }

// PTX-DEFAULT-LABEL: .entry call_cos
// PTX-DEFAULT: cos.approx.ftz.f32
// GCN-DEFAULT-LABEL: call_cos:
// GCN-DEFAULT: v_cos_f32
NATIVE(cos)

// PTX-DEFAULT-LABEL: .entry call_sin
// PTX-DEFAULT: sin.approx.ftz.f32
// GCN-DEFAULT-LABEL: call_sin:
// GCN-DEFAULT: v_sin_f32
NATIVE(sin)

// PTX-DEFAULT-LABEL: .entry call_exp
// PTX-DEFAULT: ex2.approx.ftz.f32
// GCN-DEFAULT-LABEL: call_exp:
// GCN-DEFAULT: v_exp_f32
NATIVE(exp)

// PTX-DEFAULT-LABEL: .entry call_log
// PTX-DEFAULT: lg2.approx.ftz.f32
// GCN-DEFAULT-LABEL: call_log:
// GCN-DEFAULT: v_log_f32
NATIVE(log)

// PTX-DEFAULT-LABEL: .entry call_recip
// PTX-DEFAULT: rcp.approx.ftz.f32
// GCN-DEFAULT-LABEL: call_recip:
// GCN-DEFAULT: v_rcp_f32
NATIVE(recip)

#else

// PTX-RELAXED-LABEL: .entry relaxed_sin
// PTX-RELAXED: sin.approx.ftz.f32
// GCN-RELAXED-LABEL: relaxed_sin:
// GCN-RELAXED: v_sin_f32
kernel void relaxed_sin(global float *x) { *x = sin(*x); }

// These keep their bounds. In PTX the products that must stay rounded say so, or the assembler
// would fuse them.
// PTX-RELAXED: mul.rn.f32
// PTX-RELAXED: mul.rn.f64
// GCN-RELAXED-LABEL: not_relaxed:
kernel void not_relaxed(global float *x, global double *y) {
  x[0] = tgamma(x[0]);
  y[0] = pow(y[0], y[1]);
}

// A huge double's high word is NaN as a float, so the comparison of it must not be turned around.
// PTX-RELAXED-LABEL: .entry huge_double
// PTX-RELAXED-NOT: setp.ge.f32
// PTX-RELAXED: setp.lt.f32
// PTX-RELAXED-NOT: setp.ge.f32
kernel void huge_double(global double *x) { *x = exp(*x); }

#endif
