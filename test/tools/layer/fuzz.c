// Seeded damage to what the layer parses, for the sanitizers to watch. A saved executable needs no
// compiler, so each try is quick.
#include "harness.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { TRIES = 2000 };

static size_t below(size_t limit) {
  static unsigned short state[3] = {1, 2, 3};
  return (size_t)nrand48(state) % limit;
}

CASE(fuzz_options) {
  static const char *const pieces[] = {
      "-D", "-I",   "-include", "-cl-nv-maxrregcount", "-w", "=", "x", " ", " ", "\n", "\"",
      "\\", "\xff", "%s"};
  Blob binary = read_data_file("version-1.binary");
  cl_program program = from_binary(binary, CL_SUCCESS);
  int accepted = 0;
  for (int try = 0; try < TRIES; ++try) {
    char options[256] = "";
    for (size_t count = below(8), used = 0; count > 0; --count)
      used += (size_t)sprintf(options + used, "%s", pieces[below(sizeof pieces / sizeof *pieces)]);
    cl_int status = clBuildProgram(program, 0, NULL, options, NULL, NULL);
    CHECK(status == CL_SUCCESS ||
          (status == CL_INVALID_BUILD_OPTIONS && log_has(program, "clcrt")));
    accepted += status == CL_SUCCESS;
  }
  CHECK(accepted > TRIES / 10 && accepted < TRIES - TRIES / 10);
  OK(clReleaseProgram(program));
  free(binary.data);
}

// Writes the checksum that docs/nvidia.md specifies.
static void seal(Blob binary) {
  enum { CHECKSUM_AT = sizeof "// clcrt binary 1", BODY_AT = CHECKSUM_AT + 17 };
  uint64_t hash = 0xcbf29ce484222325;
  for (size_t i = BODY_AT; i < binary.size; ++i)
    hash = (hash ^ binary.data[i]) * 0x100000001b3;
  char digits[17];
  snprintf(digits, sizeof digits, "%016" PRIx64, hash);
  memcpy(binary.data + CHECKSUM_AT, digits, 16);
}

static void ask_about(cl_program program) {
  ASK(clGetProgramInfo, program, CL_PROGRAM_KERNEL_NAMES);
  ASK(clGetProgramBuildInfo, program, device, CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE);
  free(binary_of(program).data);
  cl_kernel kernel = clCreateKernel(program, "fixed", NULL);
  for (cl_uint i = 0; kernel && i < 4; ++i)
    clGetKernelArgInfo(kernel, i, CL_KERNEL_ARG_TYPE_QUALIFIER, sizeof answer, &answer, NULL);
  CHECK(!kernel || clReleaseKernel(kernel) == CL_SUCCESS);
}

CASE(fuzz_binaries) {
  static const char bytes[] = "\0\n\t .[9-";
  int accepted = 0;
  for (int try = 0; try < TRIES; ++try) {
    Blob binary = read_data_file("version-1.binary");
    for (size_t count = 1 + below(3); count > 0; --count)
      binary.data[16 + below(binary.size / 2)] = (unsigned char)bytes[below(sizeof bytes - 1)];
    seal(binary);
    cl_program program = clCreateProgramWithBinary(
        context, 1, &device, &binary.size, (const unsigned char **)&binary.data, NULL, NULL);
    if (program) {
      OK(clBuildProgram(program, 0, NULL, NULL, NULL, NULL));
      ask_about(program);
      OK(clReleaseProgram(program));
      ++accepted;
    }
    free(binary.data);
  }
  CHECK(accepted > TRIES / 10 && accepted < TRIES - TRIES / 10);
}
