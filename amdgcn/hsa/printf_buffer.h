// The buffer in which a kernel leaves printf's arguments, for AMD's runtime to format.
#pragma once

#include "clcrt/base.h"

// The records follow this header, and both counts leave it out.
typedef struct {
  atomic_uint used;
  uint capacity;
} __clc_printf_buffer;

// Claims room for one record, or returns null. A refusal leaves `used` alone, because the runtime
// takes all the bytes that it counts for records.
CLC_INLINE global char *__clc_claim_record(global __clc_printf_buffer *buffer, uint size) {
  if (!buffer)
    return 0;
  uint used = __opencl_atomic_load(&buffer->used, memory_order_relaxed, memory_scope_device);
  do {
    if ((ulong)used + size > buffer->capacity)
      return 0;
  } while (!__opencl_atomic_compare_exchange_weak(&buffer->used, &used, used + size,
                                                  memory_order_relaxed, memory_order_relaxed,
                                                  memory_scope_device));
  return (global char *)(buffer + 1) + used;
}
