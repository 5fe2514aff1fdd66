// A constant exponent costs what it needs. Any other goes through an exponential and a logarithm.

// CHECK-LABEL: square{{[(:]}}
// CHECK-COUNT-1: {{mul(.rn)?(.ftz)?.f32|v_mul_f32}}
kernel void square(global float *p) { *p = pow(*p, 2.0f); }

// CHECK-LABEL: cubes{{[(:]}}
// CHECK-COUNT-4: {{mul(.rn)?(.ftz)?.f32|v_mul_f32}}
kernel void cubes(global float2 *p) { *p = pown(*p, 3); }

// CHECK-LABEL: fourth{{[(:]}}
// CHECK-COUNT-2: {{mul(.rn)?.f64|v_mul_f64}}
kernel void fourth(global double *p) { *p = pow(*p, 4.0); }
