// The steps from a program's module to the GPU's code, in their order. Each is one function, in the
// file of its name, which says what it is for.
#pragma once

#include "ir.h"
#include "options.h"
#include "ptx.h"

// A pass changes or checks the module.
#define PASSES(PASS)                       \
  PASS(inline_kernel_bodies, PTX | AMDGCN) \
  PASS(internalize, PTX | AMDGCN)          \
  PASS(pass_whole_unions, PTX | AMDGCN)    \
  PASS(hide_volatile_integers, PTX)        \
  PASS(lower_printf, PTX | AMDGCN)         \
  PASS(combine_builtins, PTX | AMDGCN)     \
  PASS(link_library, PTX | AMDGCN)         \
  PASS(match_calls, PTX | AMDGCN)          \
  PASS(optimize, PTX | AMDGCN)             \
  PASS(check_program, PTX | AMDGCN)        \
  PASS(direct_assembler, PTX)              \
  PASS(select_elements, PTX)               \
  PASS(split_vectors, PTX)                 \
  PASS(subtract_absolutely, PTX)           \
  PASS(pass_whole_copies, PTX)             \
  PASS(keep_nulls, PTX)                    \
  PASS(flip_zeros, PTX)                    \
  PASS(approximate_roots, PTX)             \
  PASS(share_reciprocals, PTX)             \
  PASS(lighten_fences, PTX)                \
  PASS(pool_doubles, PTX)                  \
  PASS(lay_out_variables, PTX)             \
  PASS(align_local_arrays, PTX)            \
  PASS(suit_assembler, PTX)

// An edit changes the PTX, where a module has no way to say the same.
#define EDITS(EDIT)       \
  EDIT(turn_loops)        \
  EDIT(limit_flushing)    \
  EDIT(localize_stack)    \
  EDIT(widen_conversions) \
  EDIT(narrow_stores)     \
  EDIT(split_short_pairs) \
  EDIT(hide_masks)        \
  EDIT(bound_parameters)  \
  EDIT(keep_signs)        \
  EDIT(declare_handles)   \
  EDIT(name_samplers)

#define DECLARE_PASS(name, families) void name(LLVMModuleRef module, const Options *options);
#define DECLARE_EDIT(name) void name(Ptx ptx);
PASSES(DECLARE_PASS)
EDITS(DECLARE_EDIT)

#define EDIT_NAME(name) #name " "
#define PASS_NAME(name, families) EDIT_NAME(name)
#define PASS_NAMES PASSES(PASS_NAME) EDITS(EDIT_NAME)

void run_passes(LLVMModuleRef module, const Options *options);
Bytes run_edits(const char *text, LLVMModuleRef module, const Options *options);
