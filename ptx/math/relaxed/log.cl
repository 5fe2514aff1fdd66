// Just below 1/2 the log2 instruction's error would pass 3 ulp after a change of base. It is
// smaller above 1, and the few instructions that go there run while the slow unit is busy.
#include "clcrt/math/relaxed.h"

CLC_INLINE bool __clc_log_is_shifted(float x) { return x < 0.5f; }

CLC_INLINE float __clc_shifted_log2(float x) {
  return __clc_native_log2(__clc_log_is_shifted(x) ? 4.0f * x : x);
}

CLC_INLINE float __clc_relaxed_log(float x) {
  return __builtin_fmaf(__clc_shifted_log2(x), M_LN2_F,
                        __clc_log_is_shifted(x) ? -2 * M_LN2_F : 0.0f);
}

CLC_INLINE float __clc_relaxed_log10(float x) {
  float shifted = __clc_shifted_log2(x);
  float y = __clc_log_is_shifted(x) ? shifted - 2.0f : shifted;
  // Both pieces are positive, so that the -infinity of a flushed x does not become NaN.
  // Recipe: split(log10(2), [|23, 24|])
  return __builtin_fmaf(y, 0x1.344134p-2f, __clc_opaque(y * 0x1.09f7ap-26f));
}

CLC_RELAX_1(log, __clc_relaxed_log)
CLC_RELAX_1(log10, __clc_relaxed_log10)
