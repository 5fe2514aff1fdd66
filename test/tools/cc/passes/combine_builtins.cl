// CHECK: .entry direction
// CHECK: rsqrt.approx
// CHECK-NOT: {{div\.|[^r]sqrt}}
// CHECK: ret;
kernel void direction(global float2 *p) {
  float2 v = *p;
  float size = sqrt(v.x * v.x + v.y * v.y);
  *p = (float2)(v.x / size, v.y / size);
}

// CHECK: .entry unit
// CHECK: rsqrt.approx
// CHECK-NOT: {{div\.|[^r]sqrt}}
// CHECK: ret;
kernel void unit(global float4 *p) {
  p[0] /= sqrt(dot(p[0], p[0]));
  p[1] = 1 / sqrt(p[1]);
}

// A root that is seen must agree with its quotients. Doubles must round twice.
// CHECK: .entry kept
// CHECK-NOT: rsqrt
// CHECK: ret;
kernel void kept(global float *p, global double *q) {
  p[0] = sqrt(p[0]);
  p[1] /= p[0];
  *q = 1 / sqrt(*q);
}

// The short way's test of the angle's size stands once.
// CHECK: .entry turn
// CHECK: setp.{{.*}}.f32 {{.*}}, 0f4
// CHECK-NOT: setp.{{.*}}.f32 {{.*}}, 0f4
// CHECK: ret;
kernel void turn(global float2 *p, float angle) { *p = (float2)(cos(angle), sin(angle)); }

// CHECK: .entry turn_two
// CHECK-COUNT-2: setp.{{.*}}.f32 {{.*}}, 0f4
// CHECK-NOT: setp.{{.*}}.f32 {{.*}}, 0f4
// CHECK: ret;
kernel void turn_two(global float2 *p) { *p = cos(*p) * sin(*p); }
