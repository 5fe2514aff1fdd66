// to_global and to_local, in a form that LLVM 15 can compile when it knows the pointer's space.
#include "clcrt/primitives/machine.h"
#include "ptx/address_space.h"

global void *__to_global(generic void *p) {
  return __clc_points_to_local(p) || __clc_points_to_private(p) ? NULL : __clc_address_in_global(p);
}

local void *__to_local(generic void *p) {
  return __clc_points_to_local(p) ? __clc_address_in_local(p) : NULL;
}
