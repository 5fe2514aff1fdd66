#include "clcrt/base.h"

size_t model_global_id(uint dimension);

CLC_BUILTIN size_t get_global_id(uint dimension) { return model_global_id(dimension); }
