// Declares cl_amd_media_ops and cl_amd_media_ops2. Before version 22 clang announces them on
// amdgcn, but declares them only in opencl-c.h, which is slow to read. clcrt-cc includes this by
// itself.
#pragma once

#define __CLC_MEDIA __attribute__((overloadable, const))
#define __CLC_OF_THREE(T)          \
  __CLC_MEDIA T amd_min3(T, T, T); \
  __CLC_MEDIA T amd_max3(T, T, T); \
  __CLC_MEDIA T amd_median3(T, T, T);
#define __CLC_MEDIA_OPS(N)                                      \
  __CLC_MEDIA uint##N amd_bitalign(uint##N, uint##N, uint##N);  \
  __CLC_MEDIA uint##N amd_bytealign(uint##N, uint##N, uint##N); \
  __CLC_MEDIA uint##N amd_lerp(uint##N, uint##N, uint##N);      \
  __CLC_MEDIA uint##N amd_sad(uint##N, uint##N, uint##N);       \
  __CLC_MEDIA uint##N amd_sadhi(uint##N, uint##N, uint##N);     \
  __CLC_MEDIA float##N amd_unpack0(uint##N);                    \
  __CLC_MEDIA float##N amd_unpack1(uint##N);                    \
  __CLC_MEDIA float##N amd_unpack2(uint##N);                    \
  __CLC_MEDIA float##N amd_unpack3(uint##N);                    \
  __CLC_MEDIA uint##N amd_msad(uint##N, uint##N, uint##N);      \
  __CLC_MEDIA uint##N amd_sadw(uint##N, uint##N, uint##N);      \
  __CLC_MEDIA uint##N amd_sadd(uint##N, uint##N, uint##N);      \
  __CLC_MEDIA ulong##N amd_qsad(ulong##N, uint##N, ulong##N);   \
  __CLC_MEDIA ulong##N amd_mqsad(ulong##N, uint##N, ulong##N);  \
  __CLC_MEDIA uint##N amd_bfm(uint##N, uint##N);                \
  __CLC_MEDIA uint##N amd_bfe(uint##N, uint##N, uint##N);       \
  __CLC_MEDIA int##N amd_bfe(int##N, uint##N, uint##N);         \
  __CLC_OF_THREE(int##N) __CLC_OF_THREE(uint##N) __CLC_OF_THREE(float##N)

__CLC_MEDIA uint amd_pack(float4);
__CLC_MEDIA uint amd_sad4(uint4, uint4, uint);
__CLC_MEDIA_OPS()
__CLC_MEDIA_OPS(2)
__CLC_MEDIA_OPS(3)
__CLC_MEDIA_OPS(4)
__CLC_MEDIA_OPS(8)
__CLC_MEDIA_OPS(16)

#undef __CLC_MEDIA_OPS
#undef __CLC_OF_THREE
#undef __CLC_MEDIA
