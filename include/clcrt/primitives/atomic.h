// The operations under all atomic builtins. Each takes any memory order and scope, even as run-time
// values, and each that writes, except the store, returns what was there before.
//
// They are not inlined into the library's thousand overloads. The kernel's compiler does that,
// once constant arguments have reduced each to one case.
#pragma once

#include "clcrt/base.h"

// Expands MACRO(space, ...) for each address space in which an atomic object can be named.
#define CLC_FOR_ATOMIC_SPACES(MACRO, ...) \
  MACRO(global, __VA_ARGS__) MACRO(local, __VA_ARGS__) MACRO(generic, __VA_ARGS__)

// Clang 15 has no enumerator for it on these targets.
#define CLC_SCOPE_ALL_DEVICES __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES

#define CLC_ORDERED memory_order order, memory_scope scope

#define CLC_DECLARE_ATOMIC_ACCESS(SPACE, U)                                    \
  CLC_FUNCTION U __clc_atomic_load(volatile SPACE U *p, CLC_ORDERED);          \
  CLC_FUNCTION void __clc_atomic_store(volatile SPACE U *p, U x, CLC_ORDERED); \
  CLC_FUNCTION U __clc_atomic_exchange(volatile SPACE U *p, U x, CLC_ORDERED); \
  CLC_FUNCTION U __clc_atomic_cas(volatile SPACE U *p, U expected, U desired, CLC_ORDERED);

CLC_FOR_ATOMIC_SPACES(CLC_DECLARE_ATOMIC_ACCESS, ushort)
CLC_FOR_ATOMIC_SPACES(CLC_DECLARE_ATOMIC_ACCESS, uint)
CLC_FOR_ATOMIC_SPACES(CLC_DECLARE_ATOMIC_ACCESS, ulong)

// Expands MACRO(operation, type, ...) for the integer arithmetic that every GPU has.
#define CLC_FOR_ATOMIC_ARITHMETIC_OF_SIZE(MACRO, S, U, ...) \
  MACRO(add, U, __VA_ARGS__)                                \
  MACRO(and, U, __VA_ARGS__)                                \
  MACRO(or, U, __VA_ARGS__)                                 \
  MACRO(xor, U, __VA_ARGS__)                                \
  MACRO(min, U, __VA_ARGS__)                                \
  MACRO(max, U, __VA_ARGS__)                                \
  MACRO(min, S, __VA_ARGS__)                                \
  MACRO(max, S, __VA_ARGS__)
#define CLC_FOR_ATOMIC_ARITHMETIC(MACRO, ...)                      \
  CLC_FOR_ATOMIC_ARITHMETIC_OF_SIZE(MACRO, int, uint, __VA_ARGS__) \
  CLC_FOR_ATOMIC_ARITHMETIC_OF_SIZE(MACRO, long, ulong, __VA_ARGS__)

#define CLC_DECLARE_ATOMIC_ARITHMETIC(OP, T, SPACE) \
  CLC_FUNCTION T __clc_atomic_##OP(volatile SPACE T *p, T x, CLC_ORDERED);

CLC_FOR_ATOMIC_ARITHMETIC(CLC_DECLARE_ATOMIC_ARITHMETIC, global)
CLC_FOR_ATOMIC_ARITHMETIC(CLC_DECLARE_ATOMIC_ARITHMETIC, local)
CLC_FOR_ATOMIC_ARITHMETIC(CLC_DECLARE_ATOMIC_ARITHMETIC, generic)

// Orders the accesses to the spaces in flags. Neither is flags empty nor the order relaxed.
CLC_FUNCTION void __clc_atomic_fence(cl_mem_fence_flags flags, CLC_ORDERED);
