// Usage: build-call EXPRESSION
// Has rusticl build a kernel that stores an expression of the floats x and y. Nothing runs.
#include "rig/backend.h"
#include "rig/opencl.h"
#include "rig/support.h"

#include <stdlib.h>

int main(int argc, char **argv) {
  if (argc != 2)
    die("usage: build-call EXPRESSION");
  Device device = {.name = "rusticl", .is_mesa = true, .mode_count = 1, .backend = &opencl_backend};
  opencl_attach(&device, "rusticl", 0);
  char *source = text("kernel void k(global float *p) {\n  p += 2 * get_global_id(0);\n"
                      "  float x = p[0], y = p[1];\n  p[1] = %s;\n  p[0] = y;\n}\n",
                      argv[1]);
  device_release(&device, device_build(&device, "call", source, ""));
  free(source);
  return 0;
}
