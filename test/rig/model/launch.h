// Runs a kernel's work-groups on the host.
#pragma once

#include "rig/device.h"

// Every kernel is called with MAX_BUFFERS pointers, and ignores those beyond its own.
typedef void Kernel(void *, void *, void *, void *, void *, void *, void *, void *);

// How many work-groups run at once; 1 unless a test of contention sets it. Each of several workers
// is a process, so that it has its own local variables. They share the buffers and nothing else.
extern unsigned model_workers;

// The group's size need not divide the global size.
void model_launch(Kernel *kernel, Range range, const Buffer *buffers, size_t buffer_count);

// The running launch and group, for work_item.cl.
extern unsigned model_dimensions;
extern size_t model_global_size[3];
extern size_t model_global_offset[3];
extern unsigned model_enqueued_local_size[3];
extern unsigned model_group_count[3];
extern unsigned model_group_id[3];
