#include "rig/model/group.h"

#include "rig/model/fiber.h"
#include "rig/support.h"

#include <dlfcn.h>
#include <string.h>

typedef enum { NEW, READY, AT_BARRIER, GATHERING, EXCHANGING, FINISHED } State;

typedef struct {
  State state;
  unsigned local_id[3];
  Fiber *fiber;
  const void *call; // where it is gathering
  uint64_t lanes;   // with whom it exchanges, or has gathered
  uint32_t offered;
  unsigned source;
  uint32_t received;
  uint64_t votes;
} Item;

enum { STACK_SIZE = 256 << 10, RUBBISH = 0x5bad5bad };

unsigned model_local_size[3];
const unsigned *model_local_id;

static struct {
  Kernel *kernel;
  void *const *arguments;
  unsigned size;
  unsigned finished;
  Item items[MODEL_MAX_GROUP_SIZE];
  Item *running;
  Fiber *scheduler;
} group;

static _Alignas(16) char stacks[MODEL_MAX_GROUP_SIZE][STACK_SIZE];

static void enter(Item *item) {
  group.running = item;
  model_local_id = item->local_id;
}

static void wait_as(State state) {
  group.running->state = state;
  fiber_switch(&group.running->fiber, group.scheduler);
}

// A work-item that ends hands its fiber to the next, so a kernel that never waits is a plain loop.
static void run_items(void) {
  Kernel *kernel = group.kernel;
  void *a[MAX_BUFFERS];
  memcpy(a, group.arguments, sizeof a);
  Item *first = group.running;
  Item *end = group.items + group.size;
  Item *item = first;
  do {
    enter(item);
    kernel(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7]);
    item->state = FINISHED;
    ++item;
  } while (item < end && item->state == NEW);
  group.finished += (unsigned)(item - first);
  wait_as(FINISHED);
}

static bool resume(Item *item) {
  if (item->state == NEW)
    item->fiber = fiber_create(stacks[item - group.items], STACK_SIZE, run_items);
  else if (item->state != READY)
    return false;
  enter(item);
  fiber_switch(&group.scheduler, item->fiber);
  return true;
}

static unsigned count_in(State state) {
  unsigned count = 0;
  for (unsigned i = 0; i < group.size; ++i)
    count += group.items[i].state == state;
  return count;
}

static bool wake(Item *items, unsigned count, State state) {
  bool any = false;
  for (Item *item = items; item < items + count; ++item) {
    if (item->state == state) {
      item->state = READY;
      any = true;
    }
  }
  return any;
}

static bool finish_gathering(Item *lanes, unsigned count) {
  for (Item *item = lanes; item < lanes + count; ++item)
    for (unsigned lane = 0; item->state == GATHERING && lane < count; ++lane)
      if (lanes[lane].state == GATHERING && lanes[lane].call == item->call)
        item->lanes |= UINT64_C(1) << lane;
  return wake(lanes, count, GATHERING);
}

static void run_sub_group(Item *lanes, unsigned count) {
  for (bool moved = true; moved && group.finished < group.size;) {
    moved = false;
    for (unsigned lane = 0; lane < count; ++lane)
      moved |= resume(&lanes[lane]);
    moved = moved || finish_gathering(lanes, count);
  }
}

static void set_size(const unsigned size[3]) {
  size_t count = (size_t)size[0] * size[1] * size[2];
  if (count > MODEL_MAX_GROUP_SIZE)
    die("a group of %zu work-items is larger than the model's %d", count, MODEL_MAX_GROUP_SIZE);
  memcpy(model_local_size, size, sizeof model_local_size);
  group.size = (unsigned)count;
  for (unsigned i = 0; i < count; ++i)
    group.items[i] =
        (Item){.local_id = {i % size[0], i / size[0] % size[1], i / size[0] / size[1]}};
}

void model_run_group(Kernel *kernel, void *const arguments[MAX_BUFFERS], const unsigned size[3]) {
  if (memcmp(size, model_local_size, sizeof model_local_size) != 0)
    set_size(size);
  group.kernel = kernel;
  group.arguments = arguments;
  group.finished = 0;
  for (unsigned i = 0; i < group.size; ++i)
    group.items[i].state = NEW;

  for (unsigned width = SUB_GROUP_WIDTH;;) {
    for (unsigned first = 0; first < group.size; first += width)
      run_sub_group(&group.items[first], group.size - first < width ? group.size - first : width);
    if (group.finished == group.size)
      return;
    if (count_in(AT_BARRIER) != group.size)
      die("deadlock: of %u work-items, %u are at a barrier, %u await their sub-group and %u ended",
          group.size, count_in(AT_BARRIER), count_in(EXCHANGING), count_in(FINISHED));
    wake(group.items, group.size, AT_BARRIER);
  }
}

bool model_is_private(const void *pointer) {
  return (uintptr_t)pointer - (uintptr_t)stacks < sizeof stacks;
}

bool model_is_local(const void *pointer) {
  return !model_is_private(pointer) && dladdr(pointer, &(Dl_info){0});
}

uint64_t model_clock(void) { return (uint64_t)(1e9 * seconds_now()); }

void model_barrier(void) { wait_as(AT_BARRIER); }

uint64_t model_active_lanes(void) {
  group.running->call = __builtin_return_address(0);
  group.running->lanes = 0;
  wait_as(GATHERING);
  return group.running->lanes;
}

#define FOR_EACH_LANE(lane, set)                                                            \
  for (uint64_t left = (set), lane; left && (lane = (uint64_t)__builtin_ctzll(left), true); \
       left &= left - 1)

// The last lane to arrive makes the exchange for all.
static void finish_exchange(Item *lanes, uint64_t set) {
  // Lanes mostly arrive in order, so this spares most of them the search.
  if (lanes[63 - __builtin_clzll(set)].state != EXCHANGING)
    return;
  uint64_t votes = 0;
  FOR_EACH_LANE (lane, set) {
    if (lanes[lane].state != EXCHANGING || lanes[lane].lanes != set)
      return;
    votes |= (uint64_t)(lanes[lane].offered != 0) << lane;
  }
  FOR_EACH_LANE (lane, set) {
    Item *item = &lanes[lane];
    bool has_source = item->source < 64 && set >> item->source & 1;
    item->received = has_source ? lanes[item->source].offered : RUBBISH;
    item->votes = votes;
    item->state = READY;
  }
}

uint32_t model_shuffle(uint64_t lanes, uint32_t value, unsigned source) {
  Item *item = group.running;
  unsigned lane = (unsigned)(item - group.items) % SUB_GROUP_WIDTH;
  if (!(lanes >> lane & 1))
    die("lane %u is not among the lanes that it waits for", lane);
  // As on NVIDIA's GPUs, no lane waits for one that a short sub-group lacks.
  unsigned present = group.size - ((unsigned)(item - group.items) - lane);
  if (present < SUB_GROUP_WIDTH)
    lanes &= (UINT64_C(1) << present) - 1;
  item->state = EXCHANGING;
  item->lanes = lanes;
  item->offered = value;
  item->source = source;
  finish_exchange(item - lane, lanes);
  wait_as(item->state);
  return item->received;
}

uint64_t model_ballot(uint64_t lanes, uint32_t vote) {
  model_shuffle(lanes, vote, 0);
  return group.running->votes;
}
