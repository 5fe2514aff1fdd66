// The questions that a driver can answer for the library. See docs/hooks.md.
#pragma once

#include "clcrt/base.h"

// Whether float fma is one fused instruction. Library code asks only this one.
bool __clc_runtime_has_fma32(void);

// The same question under the name that Mesa overrides.
bool __clc_runtime_has_hw_fma32(void);

// Whether float sqrt must be correctly rounded, as -cl-fp32-correctly-rounded-divide-sqrt asks.
bool __clc_runtime_rounds_sqrt32(void);
