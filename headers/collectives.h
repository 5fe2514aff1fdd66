// Work-group collectives for any driver of OpenCL C 1.2 or later. Include this file, or paste it
// before a kernel: it needs nothing else. It is part of clcrt, whose docs/collectives.md says more.
//
//   CLC_GROUP_SCRATCH(scratch);                    once, in the kernel's outermost block
//
//   T clc_work_group_reduce_OP(T x, scratch)       OP is add, min or max
//   T clc_work_group_scan_inclusive_OP(T x, scratch)
//   T clc_work_group_scan_exclusive_OP(T x, scratch)
//   T clc_work_group_broadcast(T x, size_t id_0 [, size_t id_1 [, size_t id_2]], scratch)
//   int clc_work_group_any(int predicate, scratch)
//   int clc_work_group_all(int predicate, scratch)
//
// T is int, uint, long, ulong, float or double. The results are those of OpenCL C 2.0's work_group_
// functions, in a group of any size and shape. Like a barrier, a call must be reached by the whole
// group. Calls may follow one another on one scratch, with no barrier between them. A function
// takes the scratch as a `local clc_group_scratch *`.
//
// Define CLC_COLLECTIVES_PORTABLE first to use nothing but local memory.
#pragma once

#include "collectives/functions.cl"
