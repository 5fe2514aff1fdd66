// Address spaces and clocks.
#include "clcrt/primitives/machine.h"

// CHECK: points_to_local(): isspacep.shared %1, a; selp.b32 %2, 5, 7, %1; return %2;
int points_to_local(void *a) { return __clc_points_to_local(a) ? 5 : 7; }

// CHECK: points_to_private(): isspacep.local %1, a; selp.b32 %2, 5, 7, %1; return %2;
int points_to_private(void *a) { return __clc_points_to_private(a) ? 5 : 7; }

// CHECK: in_global(): isspacep.shared %1, a; mov.b64 %2, 0; @%1 bra L1; isspacep.local %3, a;
// CHECK-SAME: @%3 bra L1; cvta.to.global.u64 %2, a; L1: return %2;
global void *in_global(void *a) { return to_global(a); }

// CHECK: in_local(): {{.*}}isspacep.shared [[IS:%.]], a;{{.*}} @![[IS]] bra L1;
// CHECK-SAME: cvta.to.shared.u64 %2, a; L1: return %2;
local void *in_local(void *a) { return to_local(a); }

// CHECK: device_clock(): mov.b64 %1, %globaltimer; mov.b64 %2, %globaltimer; sub.s64 %3, %2, %1;
// CHECK-SAME: return %3;
ulong device_clock(void) {
  ulong start = __clc_device_clock();
  return __clc_device_clock() - start;
}

// CHECK: group_clock(): mov.b64 %1, %clock64; mov.b64 %2, %clock64; sub.s64 %3, %2, %1; return %3;
ulong group_clock(void) {
  ulong start = __clc_group_clock();
  return __clc_group_clock() - start;
}

// Where the space is known, each wrong guess leaves a conversion in a dead branch, which the back
// end must survive.
#define ASK(p)                   \
  *out++ = (size_t)to_global(p); \
  *out++ = (size_t)to_local(p);  \
  *out++ = (size_t)to_private(p)

// CHECK: known_spaces():
void known_spaces(global size_t *out, global int *in_global, local int *in_local) {
  int in_private = 0;
  ASK(in_global);
  ASK(in_local);
  ASK(&in_private);
}
