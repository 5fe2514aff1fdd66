// Which devices the layer serves, and what clcrt-cc can do for them.
#pragma once

#include "layer.h"

enum { WARP_SIZE = 32 };

// Whether this is NVIDIA's platform, for OpenCL 3.0 or later.
bool is_nvidia_3(const cl_icd_dispatch *table, cl_platform_id platform);
bool is_our_platform(cl_platform_id platform);
bool is_our_device(cl_device_id device);
bool is_our_context(cl_context context);

// The context's devices, which the caller frees, or NULL if they are not ours.
cl_device_id *our_devices(cl_context context, cl_uint *count);

// The arguments that name a device to clcrt-cc.
Words arguments_for(cl_device_id device);

// The device's extensions and OpenCL C features under clcrt-cc: none if that cannot compile for it.
// They last as long as the process.
Words features_of(cl_device_id device);
