// A sub-group is a wavefront. Its lanes run in step, so the set of lanes is always the active one.
#include "clcrt/primitives/sub_group.h"

// The kernel's compiler turns this into a constant.
__attribute__((const)) uint __clc_wavefront_size(void) __asm("llvm.amdgcn.wavefrontsize");

CLC_PRIMITIVE uint __clc_sub_group_width(void) { return __clc_wavefront_size(); }

CLC_PRIMITIVE uint __clc_lane(void) {
  return __builtin_amdgcn_mbcnt_hi(UINT_MAX, __builtin_amdgcn_mbcnt_lo(UINT_MAX, 0));
}

// Empty assembly on both sides ties an instruction to its place. LLVM would otherwise move the same
// one from two branches to before them or after them, where it has the lanes of both.
#define CLC_IN_PLACE(T, OPERAND, INSTRUCTION)                      \
  __attribute__((nomerge)) { __asm volatile("" : "+v"(OPERAND)); } \
  T result = INSTRUCTION;                                          \
  __attribute__((nomerge)) { __asm volatile("" : : "s"(result)); } \
  return result

// The comparison is the one form of ballot that every LLVM allows at both widths.
enum { NOT_EQUAL = 33 };
CLC_PRIMITIVE ulong __clc_ballot(ulong lanes, bool vote) {
  (void)lanes;
  uint word = vote;
  CLC_IN_PLACE(ulong, word, __builtin_amdgcn_uicmp(word, 0, NOT_EQUAL));
}

CLC_PRIMITIVE ulong __clc_active_lanes(void) { return __clc_ballot(0, true); }

CLC_PRIMITIVE ulong __clc_all_lanes(void) { return __builtin_amdgcn_uicmp(1, 0, NOT_EQUAL); }

CLC_PRIMITIVE uint __clc_broadcast_word(ulong lanes, uint x, uint source) {
  (void)lanes;
  CLC_IN_PLACE(uint, x, __builtin_amdgcn_readlane(x, source));
}

// From gfx10 on, this stays within a half of 64 lanes.
CLC_PRIMITIVE uint __clc_permute_word(ulong lanes, uint x, uint source) {
  (void)lanes;
  return __builtin_amdgcn_ds_bpermute(4 * source, x);
}

CLC_PRIMITIVE void __clc_lane_barrier(ulong lanes) {
  (void)lanes;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}
