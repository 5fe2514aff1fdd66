#include "rig/model/fiber.h"

#include <stdint.h>

// The top of a resting stack, as fiber_switch leaves it on x86-64.
struct Fiber {
  uint64_t callee_saved[6];
  void (*resume)(void);
  void (*no_caller)(void); // aligns the stack as a call would
};

Fiber *fiber_create(char *stack, size_t size, void (*entry)(void)) {
  Fiber *fiber = (Fiber *)(stack + size) - 1;
  *fiber = (Fiber){.resume = entry};
  return fiber;
}

__asm__(".pushsection .text\n"
        ".globl fiber_switch\n"
        ".type fiber_switch, @function\n"
        "fiber_switch:\n"
        "  push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15\n"
        "  mov %rsp, (%rdi)\n"
        "  mov %rsi, %rsp\n"
        "  pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp\n"
        "  ret\n"
        ".popsection");
