// The address-space functions on pointers whose space the compiler knows. Each wrong guess leaves a
// conversion in a dead branch, which the back end must survive.
#define ASK(p)                   \
  *out++ = (size_t)to_global(p); \
  *out++ = (size_t)to_local(p);  \
  *out++ = (size_t)to_private(p)

kernel void known_spaces(global size_t *out, global int *in_global, local int *in_local) {
  int in_private = 0;
  ASK(in_global);
  ASK(in_local);
  ASK(&in_private);
}
