// NVIDIA's assembler unrolls a loop only if it ends with a branch back that is taken when a
// comparison holds. LLVM often writes the opposite comparison, a branch out, and a jump back.
#pragma once

const char *with_loops_turned(const char *ptx);
