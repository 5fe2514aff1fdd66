#include "model/launch.h"

static size_t current_id;

size_t model_global_id(unsigned dimension) { return dimension == 0 ? current_id : 0; }

void model_launch(Kernel *kernel, Range range, void *const arguments[MAX_BUFFERS]) {
  void *const *a = arguments;
  for (current_id = 0; current_id < range.global[0]; ++current_id)
    kernel(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
}
