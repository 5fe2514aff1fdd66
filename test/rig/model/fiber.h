// Stacks that take turns on one thread. Unlike ucontext's, a switch makes no system call, and all
// fibers share the floating-point mode.
#pragma once

#include <stddef.h>

// A fiber that is not running.
typedef struct Fiber Fiber;

// A fiber that will call entry, which must not return. The stack ends on a multiple of 16.
Fiber *fiber_create(char *stack, size_t size, void (*entry)(void));

// Leaves the running fiber in *self, and resumes next.
void fiber_switch(Fiber **self, Fiber *next);
