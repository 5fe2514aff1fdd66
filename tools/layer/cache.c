// An entry is a file named by its key's hash. It holds the whole key, the fields and a checksum,
// so neither a collision nor damage gives a wrong answer. It appears by rename, whole or not at
// all, and writers need no lock.
#include "cache.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { DEFAULT_MEBIBYTES = 512 };

static double size_limit(void) {
  const char *setting = getenv("CLCRT_CACHE_SIZE");
  return 0x1p20 * (setting && *setting ? strtod(setting, NULL) : DEFAULT_MEBIBYTES);
}

// Returns NULL if there is to be no cache.
static char *cache_folder(void) {
  const char *base = getenv("XDG_CACHE_HOME");
  const char *home = getenv("HOME");
  if (!(size_limit() > 0))
    return NULL;
  if (base && *base == '/')
    return format("%s/clcrt/kernels", base);
  return home && *home == '/' ? format("%s/.cache/clcrt/kernels", home) : NULL;
}

static char *entry_path(const char *folder, Bytes key) {
  return format("%s/%016" PRIx64, folder, hash_of(key.data, key.size));
}

void append_field(Bytes *record, const void *data, size_t size) {
  append(record, &size, sizeof size);
  append(record, data, size);
}

static bool read_entry(Bytes entry, Bytes key, Bytes *fields, size_t count) {
  uint64_t checksum;
  if (entry.size < key.size + sizeof checksum || memcmp(entry.data, key.data, key.size) != 0)
    return false;
  size_t end = entry.size - sizeof checksum;
  memcpy(&checksum, entry.data + end, sizeof checksum);
  if (checksum != hash_of(entry.data + key.size, end - key.size))
    return false;
  size_t at = key.size;
  for (size_t i = 0, size; i < count; ++i, at += size) {
    if (end - at < sizeof size)
      return false;
    memcpy(&size, entry.data + at, sizeof size);
    at += sizeof size;
    if (end - at < size)
      return false;
    append(&fields[i], entry.data + at, size);
  }
  return at == end;
}

bool cache_fetch(Bytes key, Bytes *fields, size_t count) {
  char *folder = cache_folder();
  if (!folder)
    return false;
  char *path = entry_path(folder, key);
  Bytes entry = {0};
  bool is_found = read_file(path, &entry) && read_entry(entry, key, fields, count);
  if (is_found)
    utimensat(AT_FDCWD, path, NULL, 0); // The time of its last use.
  clear(&entry);
  free(path);
  free(folder);
  return is_found;
}

typedef struct {
  const char *name;
  double last_use;
  double size;
} File;

static int latest_first(const void *a, const void *b) {
  double difference = ((const File *)b)->last_use - ((const File *)a)->last_use;
  return (difference > 0) - (difference < 0);
}

// Keeps the files last used that fit in room. What a killed writer left goes the same way.
static void trim(const char *folder, double room) {
  struct dirent **names;
  int count = scandir(folder, &names, NULL, NULL);
  if (count < 0)
    return;
  int descriptor = open(folder, O_DIRECTORY | O_CLOEXEC);
  File *files = allocate((size_t)count, sizeof(File));
  size_t found = 0;
  for (int i = 0; descriptor >= 0 && i < count; ++i) {
    struct stat status;
    if (fstatat(descriptor, names[i]->d_name, &status, 0) == 0 && S_ISREG(status.st_mode))
      files[found++] = (File){names[i]->d_name,
                              (double)status.st_mtim.tv_sec + 1e-9 * (double)status.st_mtim.tv_nsec,
                              (double)status.st_size};
  }
  qsort(files, found, sizeof(File), latest_first);
  for (size_t i = 0; i < found; ++i) {
    room -= files[i].size;
    if (room < 0)
      unlinkat(descriptor, files[i].name, 0);
  }
  if (descriptor >= 0)
    close(descriptor);
  free(files);
  while (count)
    free(names[--count]);
  free((void *)names);
}

static void make_folders(const char *path) {
  for (const char *end = path; *end;) {
    end = strchrnul(end + 1, '/');
    char *folder = format("%.*s", (int)(end - path), path);
    mkdir(folder, 0700);
    free(folder);
  }
}

static void replace_file(const char *path, Bytes contents) {
  char *temporary = format("%s.XXXXXX", path);
  int descriptor = mkostemp(temporary, O_CLOEXEC);
  if (descriptor >= 0) {
    close(descriptor);
    if (!write_file(temporary, contents) || rename(temporary, path) != 0)
      unlink(temporary);
  }
  free(temporary);
}

void cache_store(Bytes key, const Bytes *fields, size_t count) {
  char *folder = cache_folder();
  if (!folder)
    return;
  Bytes entry = {0};
  append(&entry, key.data, key.size);
  for (size_t i = 0; i < count; ++i)
    append_field(&entry, fields[i].data, fields[i].size);
  uint64_t checksum = hash_of(entry.data + key.size, entry.size - key.size);
  append(&entry, &checksum, sizeof checksum);

  double room = size_limit() - (double)entry.size;
  if (room >= 0) {
    make_folders(folder);
    trim(folder, room);
    char *path = entry_path(folder, key);
    replace_file(path, entry);
    free(path);
  }
  clear(&entry);
  free(folder);
}
