// libFuzzer's entry. An input is a seed for the arguments, and then the format.
#include "generic/printf/direct.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  Random random;
  if (size < sizeof random)
    return 0;
  memcpy(&random, data, sizeof random);
  char *format = strndup((const char *)data + sizeof random, size - sizeof random);
  check_format(format, &random);
  free(format);
  return 0;
}
