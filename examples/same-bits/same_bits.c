// Runs one simulation on every OpenCL device, with clc/cr_math.h and with the driver's builtins.
// The first checksum is the same everywhere.
//
//   cc same_bits.c -o same-bits -lOpenCL
//   ./same-bits /usr/include .
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PENDULUMS = 256, MOST = 16, LONGEST_TEXT = 1 << 20 };

static cl_uint simulate(cl_device_id device, char *const folders[2], const char *option) {
  static char text[LONGEST_TEXT];
  snprintf(text, sizeof text, "-I %s -I %s %s", folders[0], folders[1], option);
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  const char *source = "#include <pendulums.cl>\n";
  cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  if (clBuildProgram(program, 1, &device, text, NULL, NULL) != CL_SUCCESS) {
    clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, sizeof text, text, NULL);
    fprintf(stderr, "same-bits: cannot build the kernel:\n%s\n", text);
    exit(EXIT_FAILURE);
  }

  cl_uint checksum = 0;
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof checksum, &checksum, NULL);
  cl_kernel kernel = clCreateKernel(program, "simulate", NULL);
  clSetKernelArg(kernel, 0, sizeof(cl_mem), (const void *)&buffer);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  if (clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){PENDULUMS}, NULL, 0, NULL, NULL) ||
      clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof checksum, &checksum, 0, NULL, NULL)) {
    fputs("same-bits: cannot run the kernel\n", stderr);
    exit(EXIT_FAILURE);
  }
  return checksum;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fputs("usage: same-bits FOLDER_THAT_HOLDS_CLC FOLDER_THAT_HOLDS_PENDULUMS\n", stderr);
    return EXIT_FAILURE;
  }
  cl_platform_id platforms[MOST];
  cl_uint platform_count = 0;
  clGetPlatformIDs(MOST, platforms, &platform_count);
  int runs = 0;
  for (cl_uint i = 0; i < platform_count && i < MOST; ++i) {
    cl_device_id devices[MOST];
    cl_uint count = 0;
    clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, MOST, devices, &count);
    for (cl_uint j = 0; j < count && j < MOST; ++j) {
      char name[256] = "";
      clGetDeviceInfo(devices[j], CL_DEVICE_OPENCL_C_VERSION, sizeof name, name, NULL);
      if (strcmp(name, "OpenCL C 1.2") < 0)
        continue;
      ++runs;
      clGetDeviceInfo(devices[j], CL_DEVICE_NAME, sizeof name, name, NULL);
      printf("clc_cr %08x  ", simulate(devices[j], argv + 1, ""));
      printf("builtins %08x  %s\n", simulate(devices[j], argv + 1, "-DWITH_BUILTINS"), name);
    }
  }
  if (runs == 0)
    fputs("same-bits: there is no device with OpenCL C 1.2\n", stderr);
  return runs ? EXIT_SUCCESS : EXIT_FAILURE;
}
