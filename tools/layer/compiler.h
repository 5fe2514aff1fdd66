// Runs clcrt-cc, unless the cache knows what it would say.
#pragma once

#include "bytes.h"

typedef struct {
  char *name;
  Bytes text;
} Header;

typedef struct {
  Words arguments;
  const Bytes *inputs;
  size_t input_count;
  const Header *headers;
  size_t header_count;
  bool is_source;
  bool describes_kernels;
} Request;

typedef enum { COMPILED, BAD_PROGRAM, BAD_OPTION, NO_COMPILER } Verdict;

// The compiler appends to those that are not NULL.
typedef struct {
  Bytes *output;
  Bytes *kernels; // in the form of --kernel-info
  Bytes *log;
} Results;

// Finds clcrt-cc from where this library lies. Call it before the working folder can change.
void locate_compiler(void);

Verdict run_compiler(const Request *request, Results results);
