// CHECK: .entry chosen
// CHECK-NOT: mov.b64 {{.*}}, 0;
// CHECK: ret;
kernel void chosen(global ulong *p, global uint *q) { p[0] += p[1] ? *q * 1021UL : 0; }

// CHECK: .entry counted
// CHECK-NOT: xor
// CHECK: ret;
kernel void counted(global ulong *p) {
  for (ulong i = 0; p[i]; ++i)
    p[i] = i;
}
