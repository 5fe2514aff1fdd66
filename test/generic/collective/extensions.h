// Declares the sub-group and work-group builtins whichever clang compiles a test's kernel.
#pragma once

#define __opencl_c_work_group_collective_functions 1
#define cl_khr_subgroup_ballot 1
#define cl_khr_subgroup_clustered_reduce 1
#define cl_khr_subgroup_extended_types 1
#define cl_khr_subgroup_non_uniform_arithmetic 1
#define cl_khr_subgroup_non_uniform_vote 1
#define cl_khr_subgroup_rotate 1
#define cl_khr_subgroup_shuffle 1
#define cl_khr_subgroup_shuffle_relative 1

#pragma OPENCL EXTENSION cl_khr_fp16 : enable
