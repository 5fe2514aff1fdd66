// One variable index into an array keeps the whole struct around it on the stack. NVIDIA's compiler
// keeps the other members in registers.
#pragma once

// Has selects pick the elements of short arrays in private structs, whose every address is then a
// constant. LLVM 22 no longer says which array is indexed, so its code stays as it is.
const char *select_members(const char *ir);
