// The double primitives that Mesa needs in another form.
#include "clcrt/primitives/double.h"

// Mesa 22.3 does not see through a double that is taken apart and put together again.
CLC_PRIMITIVE double __clc_opaque(double x) {
  return __clc_from_words(__clc_high_word(x), __clc_low_word(x));
}
