// The media builtins that LLVM would not recognise as the single instructions that they are.
// Clang's builtins for some need a GPU to be named.
#include "clcrt/media.h"

#define CLC_INSTRUCTION(NAME, T, Y, Z, INTRINSIC)                                      \
  __attribute__((const)) T __clc_##NAME##_##T(T x, Y y, Z z) __asm("llvm." INTRINSIC); \
  CLC_PRIMITIVE T __clc_amd_##NAME(T x, Y y, Z z) { return __clc_##NAME##_##T(x, y, z); }

CLC_INSTRUCTION(bitalign, uint, uint, uint, "fshr.i32")
CLC_INSTRUCTION(bytealign, uint, uint, uint, "amdgcn.alignbyte")
CLC_INSTRUCTION(bfe, uint, uint, uint, "amdgcn.ubfe.i32")
CLC_INSTRUCTION(bfe, int, uint, uint, "amdgcn.sbfe.i32")
CLC_INSTRUCTION(lerp, uint, uint, uint, "amdgcn.lerp")
CLC_INSTRUCTION(sad, uint, uint, uint, "amdgcn.sad.u8")
CLC_INSTRUCTION(sadhi, uint, uint, uint, "amdgcn.sad.hi.u8")
CLC_INSTRUCTION(msad, uint, uint, uint, "amdgcn.msad.u8")
CLC_INSTRUCTION(sadw, uint, uint, uint, "amdgcn.sad.u16")
CLC_INSTRUCTION(qsad, ulong, uint, ulong, "amdgcn.qsad.pk.u16.u8")
CLC_INSTRUCTION(mqsad, ulong, uint, ulong, "amdgcn.mqsad.pk.u16.u8")
CLC_INSTRUCTION(median3, float, float, float, "amdgcn.fmed3.f32")
