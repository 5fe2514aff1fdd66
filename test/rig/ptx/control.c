// Branches, calls and barriers.
#include "rig/printing.h"
#include "rig/ptx/objects.h"
#include "rig/ptx/operations.h"
#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_ALIGNMENT = 4096, STACK_END = 1 << 24 };

static size_t place_of(const Instruction *instruction, size_t index) {
  if (index >= instruction->operands.count || !instruction->operands.parts[index].label)
    token_fault(instruction->mnemonic, "it has no such label");
  return instruction->operands.parts[index].label->place;
}

static void branch(Item *item, const Instruction *instruction) {
  item->frame->next = place_of(instruction, 0);
}

// The list of targets stands among the instructions, as one that does nothing.
static void branch_by_index(Item *item, const Instruction *instruction) {
  const Instruction *targets = &item->frame->function->code[place_of(instruction, 1)];
  item->frame->next = place_of(targets, read_operand(item, instruction->operands.parts));
}

void ptx_enter(Item *item, const Function *function, const uint64_t fixed[FIXED_REGISTER_COUNT]) {
  size_t size = function->register_count * sizeof(uint64_t) + function->variables.end;
  Frame *frame = allocate(sizeof(Frame) + size, 1);
  *frame =
      (Frame){function, item->frame, 0, (uint8_t *)&frame->registers[function->register_count]};
  memset(frame->registers, RUBBISH, size);
  memcpy(frame->registers, fixed, FIXED_REGISTER_COUNT * sizeof *fixed);
  uint64_t taken = item->frame ? fixed[FRAME_ADDRESS] + item->frame->function->variables.end : 0;
  frame->registers[FRAME_ADDRESS] = aligned(taken + 1, FRAME_ALIGNMENT);
  if (taken > STACK_END)
    token_fault(item->current->mnemonic, "the stack is full");
  item->frame = frame;
}

// A call's operands are a list of results, the function and a list of arguments. Either list may
// be absent.
static const Operand *callee_of(const Instruction *call) {
  return call->operands.parts + !call->operands.parts->function;
}

// Copies between a callee's results or parameters, and the variables that its call lists for them.
static void pass(const Frame *callee, bool is_return) {
  const Frame *caller = callee->caller;
  const Instruction *call = &caller->function->code[caller->next - 1];
  const Function *function = callee->function;
  const Operand *list = is_return ? callee_of(call) - 1 : callee_of(call) + 1;
  bool is_listed =
      list >= call->operands.parts && list < call->operands.parts + call->operands.count;
  size_t count = is_return ? function->result_count : function->parameter_count;
  if (count != (is_listed ? list->count : 0))
    token_fault(call->mnemonic, "the function has another number of parameters or results");
  for (size_t i = 0; i < count; ++i) {
    const Object *own = &function->variables.items[is_return ? i : function->result_count + i];
    const Operand *listed = &list->parts[i];
    if (listed->space != PARAMETER || listed->size != own->size)
      token_fault(call->mnemonic, "a parameter or a result has another size");
    uint8_t *sides[] = {callee->bytes + own->address, caller->bytes + listed->constant};
    memcpy(sides[is_return], sides[!is_return], own->size);
  }
}

static void leave(Item *item) {
  Frame *frame = item->frame;
  item->frame = frame->caller;
  free(frame);
}

static void return_to_caller(Item *item, const Instruction *instruction) {
  (void)instruction;
  if (item->frame->caller)
    pass(item->frame, true);
  leave(item);
}

static void end(Item *item, const Instruction *instruction) {
  (void)instruction;
  while (item->frame)
    leave(item);
}

// The arguments of vprintf lie in memory, each aligned to its size.
typedef struct {
  const Item *item;
  uint64_t address;
  uint32_t count;
} Values;

static const char *string_at(const Item *item, uint64_t address) {
  for (uint64_t at = address; *bytes_at(item, GENERIC, at, 1, false);)
    ++at;
  return (const char *)bytes_at(item, GENERIC, address, 1, false);
}

static uint64_t take_number(void *source, size_t *size) { // NOLINT(*-non-const-parameter)
  Values *values = source;
  uint64_t address = aligned(values->address, *size);
  uint64_t bits = 0;
  memcpy(&bits, bytes_at(values->item, GENERIC, address, *size, false), *size);
  values->address = address + *size;
  ++values->count;
  return bits;
}

static const char *take_string(void *values) {
  return string_at(((Values *)values)->item, take_number(values, &(size_t){8}));
}

static void run_vprintf(const Item *item) {
  uint8_t *bytes = item->frame->bytes;
  const Object *variables = item->frame->function->variables.items;
  uint64_t format;
  Values values = {.item = item};
  memcpy(&format, bytes + variables[1].address, sizeof format);
  memcpy(&values.address, bytes + variables[2].address, sizeof values.address);
  print_format(string_at(item, format), (PrintfArguments){&values, take_number, take_string});
  memcpy(bytes + variables[0].address, &values.count, sizeof values.count);
}

static void call(Item *item, const Instruction *instruction) {
  const Function *function = callee_of(instruction)->function;
  if (!function || function->is_kernel ||
      (!function->code && strcmp(function->name, "vprintf") != 0))
    token_fault(instruction->mnemonic, "it names no function that can be called");
  ptx_enter(item, function, item->frame->registers);
  pass(item->frame, false);
  if (!function->code) {
    run_vprintf(item);
    return_to_caller(item, instruction);
  }
}

static void wait_at_barrier(Item *item, const Instruction *instruction) {
  if (instruction->operands.count != 1)
    token_fault(instruction->mnemonic, "only whole groups meet here");
  item->is_at_barrier = true;
}

// Each lane runs alone.
static void find_active_lanes(Item *item, const Instruction *instruction) {
  write_operand(item, instruction->operands.parts, UINT64_C(1) << item->frame->registers[LANE_ID]);
}

static void wait_for_lanes(Item *item, const Instruction *instruction) {
  if (read_operand(item, instruction->operands.parts) != UINT64_C(1)
                                                             << item->frame->registers[LANE_ID])
    token_fault(instruction->mnemonic, "lanes do not meet here");
}

static void trap(Item *item, const Instruction *instruction) {
  (void)item;
  token_fault(instruction->mnemonic, "the kernel stops");
}

static void do_nothing(Item *item, const Instruction *instruction) {
  (void)item;
  (void)instruction;
}

const Row ptx_control_rows[] = {{"bra", branch, NULL},
                                {"brx.idx", branch_by_index, NULL},
                                {".branchtargets", do_nothing, NULL},
                                {"call", call, NULL},
                                {"ret", return_to_caller, NULL},
                                {"exit", end, NULL},
                                {"trap", trap, NULL},
                                {"bar.sync", wait_at_barrier, NULL},
                                {"barrier.sync", wait_at_barrier, NULL},
                                {"activemask", find_active_lanes, NULL},
                                {"bar.warp.sync", wait_for_lanes, NULL},
                                {"membar", do_nothing, NULL},
                                {"fence", do_nothing, NULL},
                                {"prefetch.L1", do_nothing, NULL},
                                {"prefetch.L2", do_nothing, NULL},
                                {0}};
