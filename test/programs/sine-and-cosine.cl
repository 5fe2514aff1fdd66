// A sine and a cosine of one angle, and a quotient by a root, are right in either order. The words
// are sin 1, cos 1, cos 100, sin 100 and 3 / sqrt 2, in ten-thousandths. Vectors give the same,
// and the last word is a root that is also seen.
//@ in 1 64
//@ expect 20de 151b 21af ffffec39 52dd 20de 151b 21af ffffec39 52dd 52dd 373e
kernel void k(global int *out, global int *in) {
  float x = in[0];
  double y = in[1];
  float sin_x = sin(x), cos_x = cos(x);
  double cos_y = cos(y), sin_y = sin(y);
  out[0] = sin_x * 1e4f;
  out[1] = cos_x * 1e4f;
  out[2] = cos_y * 1e4;
  out[3] = sin_y * 1e4;
  out[4] = 3e4f / sqrt(x + x);

  float3 xs = (float3)(0, 2, x);
  double16 ys = (double16)((double8)3, (double4)4, 5, 6, 7, y);
  float3 sin_xs = sin(xs), cos_xs = cos(xs);
  double16 cos_ys = cos(ys), sin_ys = sin(ys);
  out[5] = sin_xs.z * 1e4f;
  out[6] = cos_xs.z * 1e4f;
  out[7] = cos_ys.sf * 1e4;
  out[8] = sin_ys.sf * 1e4;
  out[9] = (3e4f / sqrt(xs + xs)).z;
  float3 roots = sqrt(2 * x);
  out[10] = (3e4f * xs / roots).z;
  out[11] = roots.y * 1e4f;
}
