// Runs __printf_alloc under each layout of HSA's implicit arguments, with threads for work-items.
#include "rig/support.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

char *__printf_alloc(uint32_t size);
const void *implicit_arguments(void);
const void *dispatch_packet(void);

enum { THREADS = 4, CAPACITY = 1 << 22 };

typedef struct {
  uint32_t used;
  uint32_t capacity;
  char records[];
} PrintfBuffer;

static _Alignas(8) char arguments[256];
static _Alignas(8) char packet[64];
static pthread_barrier_t start;

const void *implicit_arguments(void) { return arguments; }
const void *dispatch_packet(void) { return packet; }

// The offsets are those of LLVM's guide to the AMDGPU back end.
static void launch(int version, PrintfBuffer *buffer) {
  const uint16_t group_size[3] = {64, 1, 1};
  memcpy(packet + 4, group_size, sizeof group_size);
  memset(arguments, 0, sizeof arguments);
  if (version >= 5)
    memcpy(arguments + 12, group_size, sizeof group_size);
  memcpy(arguments + (version >= 5 ? 72 : 24), (const void *)&buffer, sizeof(void *));
}

static void expect(uint32_t size, const char *record) {
  if (__printf_alloc(size) != record)
    die("__printf_alloc(%u) should %s", size, record ? "give the next record" : "refuse");
}

// Counts in each byte how often it was given out.
static void *claim_until_full(void *record_size) {
  uint32_t size = *(const uint32_t *)record_size;
  pthread_barrier_wait(&start);
  for (char *record; (record = __printf_alloc(size));)
    for (uint32_t i = 0; i < size; ++i)
      ++record[i];
  return NULL;
}

static void check_crowd(PrintfBuffer *buffer) {
  static uint32_t sizes[THREADS] = {4, 8, 12, 36};
  pthread_t threads[THREADS];
  pthread_barrier_init(&start, NULL, THREADS);
  for (size_t i = 0; i < THREADS; ++i)
    if (pthread_create(&threads[i], NULL, claim_until_full, &sizes[i]) != 0)
      die("cannot start a thread");
  for (size_t i = 0; i < THREADS; ++i)
    pthread_join(threads[i], NULL);
  pthread_barrier_destroy(&start);
  if (buffer->used != CAPACITY)
    die("a full buffer counts %u of %d bytes", buffer->used, CAPACITY);
  for (size_t i = 0; i < CAPACITY; ++i)
    if (buffer->records[i] != 1)
      die("byte %zu was given out %d times", i, buffer->records[i]);
}

int main(void) {
  for (int version = 4; version <= 5; ++version) {
    launch(version, NULL);
    expect(4, NULL);

    PrintfBuffer *buffer = allocate(sizeof(PrintfBuffer) + CAPACITY, 1);
    launch(version, buffer);
    buffer->capacity = 20;
    expect(12, buffer->records);
    expect(12, NULL);
    expect(UINT32_MAX - 3, NULL);
    expect(8, buffer->records + 12);
    expect(4, NULL);

    *buffer = (PrintfBuffer){.capacity = CAPACITY};
    check_crowd(buffer);
    free(buffer);
    printf("code object version %d: every byte was given out once\n", version);
  }
}
