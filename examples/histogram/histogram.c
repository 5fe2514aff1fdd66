// A weighted histogram on any OpenCL driver, with nothing of clcrt but one header.
//
//   cc histogram.c -o histogram -lOpenCL
//   ./histogram /usr/include/clc/float_atomics.h histogram.cl [PLATFORM]
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLES = 1 << 16, BINS = 8, MAX_PLATFORMS = 16, MAX_TEXT = 1 << 16 };

static void require(int condition, const char *complaint, const char *detail) {
  if (!condition) {
    fprintf(stderr, "histogram: %s%s\n", complaint, detail);
    exit(EXIT_FAILURE);
  }
}

static void read_text(const char *path, char text[MAX_TEXT]) {
  FILE *file = fopen(path, "r");
  require(file != NULL, "cannot open ", path);
  size_t size = fread(text, 1, MAX_TEXT - 1, file);
  require(feof(file), "cannot read all of ", path);
  text[size] = '\0';
  fclose(file);
}

// The first device of a platform whose name contains the word.
static cl_device_id find_device(const char *word) {
  cl_platform_id platforms[MAX_PLATFORMS];
  cl_uint count = 0;
  clGetPlatformIDs(MAX_PLATFORMS, platforms, &count);
  cl_device_id device = NULL;
  for (cl_uint i = 0; i < count && i < MAX_PLATFORMS && !device; ++i) {
    char name[256] = "";
    clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL);
    if (strstr(name, word) &&
        clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL) == CL_SUCCESS)
      printf("Platform: %s\n", name);
  }
  require(device != NULL, "no OpenCL device on a platform named like: ", word);
  return device;
}

// The header goes before the kernel as one more string, so the driver needs no include path.
static cl_kernel build_kernel(cl_context context, cl_device_id device, char *const paths[2]) {
  static char texts[2][MAX_TEXT];
  static char build_log[MAX_TEXT];
  read_text(paths[0], texts[0]);
  read_text(paths[1], texts[1]);
  cl_program program =
      clCreateProgramWithSource(context, 2, (const char *[]){texts[0], texts[1]}, NULL, NULL);
  cl_int status = clBuildProgram(program, 1, &device, "", NULL, NULL);
  clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, MAX_TEXT, build_log, NULL);
  require(status == CL_SUCCESS, "cannot build the kernel:\n", build_log);
  return clCreateKernel(program, "histogram", NULL);
}

static cl_mem pass_buffer(cl_context context, cl_kernel kernel, cl_uint index, void *data,
                          size_t size) {
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, size, data, NULL);
  clSetKernelArg(kernel, index, sizeof(cl_mem), (const void *)&buffer);
  return buffer;
}

int main(int argc, char **argv) {
  require(argc == 3 || argc == 4, "usage: histogram float_atomics.h histogram.cl [PLATFORM]", "");
  cl_device_id device = find_device(argc == 4 ? argv[3] : "");
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);
  cl_kernel kernel = build_kernel(context, device, argv + 1);

  // The weights are multiples of 1/4, so their sums are exact in any order.
  static cl_int bins[SAMPLES];
  static float weights[SAMPLES];
  float totals[BINS] = {0};
  float heaviest[BINS];
  float right_totals[BINS] = {0};
  float right_heaviest[BINS];
  for (int bin = 0; bin < BINS; ++bin)
    heaviest[bin] = right_heaviest[bin] = -INFINITY;
  for (int i = 0; i < SAMPLES; ++i) {
    int bin = bins[i] = (i % 5 + i % 4) % BINS;
    weights[i] = 0.25f * (float)(i % 11 - 2 * bin);
    right_totals[bin] += weights[i];
    if (weights[i] > right_heaviest[bin])
      right_heaviest[bin] = weights[i];
  }

  pass_buffer(context, kernel, 0, bins, sizeof bins);
  pass_buffer(context, kernel, 1, weights, sizeof weights);
  cl_mem totals_buffer = pass_buffer(context, kernel, 2, totals, sizeof totals);
  cl_mem heaviest_buffer = pass_buffer(context, kernel, 3, heaviest, sizeof heaviest);
  cl_int status =
      clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &(size_t){SAMPLES}, NULL, 0, NULL, NULL);
  require(status == CL_SUCCESS, "cannot launch the kernel", "");
  clEnqueueReadBuffer(queue, totals_buffer, CL_TRUE, 0, sizeof totals, totals, 0, NULL, NULL);
  clEnqueueReadBuffer(queue, heaviest_buffer, CL_TRUE, 0, sizeof heaviest, heaviest, 0, NULL, NULL);

  puts("bin      total  heaviest");
  for (int bin = 0; bin < BINS; ++bin) {
    printf("%3d %10.2f %9.2f\n", bin, totals[bin], heaviest[bin]);
    require(totals[bin] == right_totals[bin] && heaviest[bin] == right_heaviest[bin],
            "the host gets another result", "");
  }
  return EXIT_SUCCESS;
}
