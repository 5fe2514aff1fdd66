kernel void gaussian(global float *values, float slope, float offset) {
  size_t i = get_global_id(0);
  float x = fma(values[i], slope, offset);
  values[i] = exp(-x * x);
}
