// Queries about kernels, as a program gets them.
#pragma once

#include "layer.h"

cl_int CL_API_CALL get_work_group_info(cl_kernel kernel, cl_device_id device,
                                       cl_kernel_work_group_info name, size_t capacity, void *value,
                                       size_t *size);
