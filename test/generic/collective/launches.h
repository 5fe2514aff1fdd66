// The launches that the tests of groups try, and where each work-item stands in one.
#pragma once

#include "rig/suite.h"

typedef struct {
  Range range;    // with size 1 in the dimensions that it does not use
  unsigned width; // of a sub-group
  size_t count;
  struct Place *places; // group after group, each in the order of its local linear ids
  char *description;
} Launch;

typedef struct Place {
  size_t group_id[3];
  size_t local_id[3];
  size_t local_size[3];
  size_t global_linear_id;
  unsigned local_linear_id;
  unsigned group_size;
  unsigned lane;
  unsigned sub_group_size;
} Place;

// Calls check with every shape of launch and kind of sub-group that the device has, until one
// fails.
bool check_launches(const Trial *trial, const void *subject,
                    bool (*check)(const Trial *trial, const void *subject, const Launch *launch));
