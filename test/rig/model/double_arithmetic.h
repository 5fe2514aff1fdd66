// The model's estimates in double. Test programs call these through double_primitives.cl.
#pragma once

double model_rcp_estimate(double x);
double model_rsqrt_estimate(double x);
