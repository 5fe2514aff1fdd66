// A user's assembly keeps its blocks, labels and modifiers. Each result was worked by hand from the
// PTX manual. With FAULT defined, the program does what the interpreter must refuse.
//@ only ptx
//@ in 3f800000 33800000 80c1f234 1
//@ expect 3f800001 3f800000 ffffff80 fffffff8 ff3412f2 2 14
#define OUTPUT(INDEX, TEXT, A, B) __asm__ volatile(TEXT : "=r"(out[INDEX]) : "r"(A), "r"(B))

kernel void k(global uint *out, global uint *in) {
  OUTPUT(0, "add.rp.f32 %0, %1, %2;", in[0], in[1]);
  OUTPUT(1, "add.rn.f32 %0, %1, %2;", in[0], in[1]);
  OUTPUT(2, "cvt.sat.s8.s32 %0, %1;", in[2], 0);
  OUTPUT(3, "bfe.s32 %0, %1, 28, %2;", in[2], 8);
  OUTPUT(4, "prmt.b32 %0, %1, %2, 0xb041;", in[2], 0x12);
  OUTPUT(5, "{ .reg .b32 low; add.cc.u32 low, %1, %1; addc.u32 %0, %2, 0; }", in[2], in[3]);
  OUTPUT(6,
         "{ list: .branchtargets first, second; brx.idx %1, list;"
         " first: mov.b32 %0, 10; bra done; second: mov.b32 %0, 20; done: }",
         in[3], 0);
#if FAULT == 1
  __asm__ volatile("st.global.b32 [%0+2], 0;" ::"l"(in));
#elif FAULT == 2
  __asm__ volatile("st.global.b32 [%0+16], 0;" ::"l"(in));
#elif FAULT == 3
  __asm__ volatile("{ .local .b32 one; st.local.b32 [one+4], 0; }");
#elif FAULT == 4
  __asm__ volatile("st.shared.b32 [%0], 0;" ::"l"(in));
#elif FAULT == 5
  __asm__ volatile("pmevent 1;");
#elif FAULT == 6
  __asm__ volatile("{ .reg .b16 bits; mov.b16 bits, 0d4008000000000000; }");
#endif
}
