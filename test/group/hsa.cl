// The HSA ABI, on gfx900. s[4:5] points to the dispatch packet and s[6:7] to the arguments, of
// which the implicit ones start at byte 8.

// CHECK-LABEL: {{^}}offset_y:
// CHECK-DAG: s_load_dword s{{[0-9]+}}, s[4:5], 0x4{{$}}
// CHECK-DAG: s_load_dword s{{[0-9]+}}, s[6:7], 0x14{{$}}
// CHECK-DAG: {{s\[6:7\], 0x10|s6, 16}}{{$}}
// CHECK-DAG: {{s\[6:7\], 0x38|s6, 56}}{{$}}
// CHECK: s_endpgm
kernel void offset_y(global ulong *out) { *out = get_global_offset(1); }

// CHECK-LABEL: {{^}}dimensions:
// CHECK: s_load_dword [[START:s[0-9]+]], s[4:5], 0x0{{$}}
// CHECK: s_bfe_u32 s{{[0-9]+}}, [[START]], 0x20010
kernel void dimensions(global uint *out) { *out = get_work_dim(); }

// CHECK-LABEL: {{^}}height:
// CHECK: s_load_dword s{{[0-9]+}}, s[4:5], 0x10{{$}}
kernel void height(global ulong *out) { *out = get_global_size(1); }

// The last group may be smaller.
// CHECK-LABEL: {{^}}group_depth:
// CHECK-DAG: s_load_dword s{{[0-9]+}}, s[4:5], 0x8{{$}}
// CHECK-DAG: s_load_dword s{{[0-9]+}}, s[4:5], 0x14{{$}}
// CHECK: s_min_u32
kernel void group_depth(global ulong *out) { *out = get_local_size(2); }

// This must not ask for a host call buffer.
kernel void any_offset(global ulong *out) { *out = get_global_offset(*out); }

// The compiler's own word on where the runtime puts what offset_y reads.
// CHECK-LABEL: amdhsa.kernels:
// V4: .offset: 16{{[[:space:]]+}}.size: 8{{[[:space:]]+}}.value_kind: hidden_global_offset_y
// V5: .offset: 20{{[[:space:]]+}}.size: 2{{[[:space:]]+}}.value_kind: hidden_group_size_x
// V5: .offset: 22{{[[:space:]]+}}.size: 2{{[[:space:]]+}}.value_kind: hidden_group_size_y
// V5: .offset: 56{{[[:space:]]+}}.size: 8{{[[:space:]]+}}.value_kind: hidden_global_offset_y
