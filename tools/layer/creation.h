// Making programs that have no source.
#pragma once

#include "objects.h"

// Checks a list of devices against a context's, as the calls that take both do.
cl_int check_devices(cl_context context, const cl_device_id *devices, cl_uint count);

// Returns NULL if the driver refuses.
Program *create_program(cl_context context, Origin origin, const cl_device_id *devices,
                        cl_uint count, cl_int *error);
