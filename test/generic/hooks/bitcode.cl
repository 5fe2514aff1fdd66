// Either hook name switches fma between the instruction and software, and no call to a hook is
// left. CMakeLists.txt defines HOOK and ANSWER, or neither.

#ifdef HOOK
bool HOOK(void) { return ANSWER; }
#endif

// ANY-LABEL: define {{.*}} @fuse(
// FUSED: call float @llvm.fma.f32
// FUSED-NOT: llvm.ctlz
// SOFTWARE-NOT: llvm.fma.f32
// SOFTWARE: llvm.ctlz
// SOFTWARE-NOT: llvm.fma.f32
kernel void fuse(global float *p) { p[0] = fma(p[0], p[1], p[2]) + pow(p[3], p[4]) + sin(p[5]); }
