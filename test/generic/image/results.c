// Every image builtin against the specification's formulas, in every format that the driver lists.
#include "generic/image/probes.h"
#include "rig/support.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const char *name;
  cl_mem_object_type object;
  size_t axis_count;
  bool is_array;
  bool is_depth;
} ImageType;

static const ImageType types[] = {
    {"image1d", CL_MEM_OBJECT_IMAGE1D, .axis_count = 1},
    {"image1d_buffer", CL_MEM_OBJECT_IMAGE1D_BUFFER, .axis_count = 1},
    {"image1d_array", CL_MEM_OBJECT_IMAGE1D_ARRAY, .axis_count = 1, .is_array = true},
    {"image2d", CL_MEM_OBJECT_IMAGE2D, .axis_count = 2},
    {"image2d_array", CL_MEM_OBJECT_IMAGE2D_ARRAY, .axis_count = 2, .is_array = true},
    {"image3d", CL_MEM_OBJECT_IMAGE3D, .axis_count = 3},
    {"image2d_depth", CL_MEM_OBJECT_IMAGE2D, .axis_count = 2, .is_depth = true},
    {"image2d_array_depth", CL_MEM_OBJECT_IMAGE2D_ARRAY, 2, .is_array = true, .is_depth = true},
};

typedef struct {
  const char *name;
  cl_mem_flags flags;
  bool can_load, can_store;
} Access;

static const Access accesses[] = {{"read_only", CL_MEM_READ_ONLY, true, false},
                                  {"write_only", CL_MEM_WRITE_ONLY, false, true},
                                  {"read_write", CL_MEM_READ_WRITE, true, true}};

static const ImageType *type_of(size_t subject) { return &types[subject / COUNT(accesses)]; }
static const Access *access_of(size_t subject) { return &accesses[subject % COUNT(accesses)]; }
static bool is_buffer(size_t subject) {
  return type_of(subject)->object == CL_MEM_OBJECT_IMAGE1D_BUFFER;
}
static bool can_sample(size_t subject) {
  return !access_of(subject)->can_store && !is_buffer(subject);
}

static char *subject_name(size_t subject) {
  return text("%s.%s", type_of(subject)->name, access_of(subject)->name);
}

// The drivers' own compilers get OpenCL C 1.2.
static bool applies(size_t subject, const Device *device) {
  return device->links_bitcode ||
         (!type_of(subject)->is_depth && access_of(subject)->flags != CL_MEM_READ_WRITE);
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  static const char *const components[] = {"", "x", "xy", "xyzw"};
  static const char *const addressing[] = {"NONE", "CLAMP_TO_EDGE", "CLAMP", "REPEAT",
                                           "MIRRORED_REPEAT"};
  const ImageType *type = type_of(subject);
  const Access *access = access_of(subject);
  fprintf(source, "#define IMAGE %s %s_t\n#define COMPONENTS %s\n#define AXES %zu\n", access->name,
          type->name, components[type->axis_count + type->is_array], type->axis_count);
  fprintf(source, "#define IS_ARRAY %d\n#define IS_DEPTH %d\n", type->is_array, type->is_depth);
  fprintf(source, "#define CAN_LOAD %d\n#define CAN_STORE %d\n#define CAN_SAMPLE %d\n",
          access->can_load, access->can_store, can_sample(subject));
  fprintf(source, "#define FOR_MODES(MACRO, S)");
  for (size_t i = 0; i < MODE_COUNT; ++i) {
    SamplerMode mode = sampler_mode(i);
    fprintf(source, " MACRO(%zu, CLK_ADDRESS_%s | CLK_NORMALIZED_COORDS_%s | CLK_FILTER_%s, S)", i,
            addressing[mode.addressing - CL_ADDRESS_NONE], mode.is_normalized ? "TRUE" : "FALSE",
            mode.is_linear ? "LINEAR" : "NEAREST");
  }
  fprintf(source, "\n");
  write_data_file(source, "image_kernels.inc");
}

// Fills bench->picture with random texels, and copies it to a new bench->image.
static void make_image(Bench *bench, size_t subject, TexelFormat format, size_t width) {
  const ImageType *type = type_of(subject);
  size_t count = type->axis_count + type->is_array;
  Picture *picture = &bench->picture;
  *picture = (Picture){format,
                       type->axis_count,
                       type->is_array,
                       {width, count > 1 ? 5 : 1, count > 2 ? 3 : 1},
                       NULL};
  size_t size = texel_size(format);
  picture->texels = allocate(texel_count(picture), size);
  for (size_t i = 0; i < texel_count(picture); ++i)
    random_texel(format, &bench->random, picture->texels + i * size);

  Device *device = bench->trial->device;
  cl_image_desc shape = {.image_type = type->object,
                         .image_width = width,
                         .image_height = picture->size[1],
                         .image_depth = picture->size[2],
                         .image_array_size = picture->size[count - 1]};
  if (is_buffer(subject))
    shape.buffer = opencl_buffer(device, width * size, picture->texels);
  cl_int status;
  bench->image =
      clCreateImage(opencl_of(device)->context,
                    access_of(subject)->flags | (shape.buffer ? 0 : CL_MEM_COPY_HOST_PTR),
                    &(cl_image_format){format.order->id, format.type->id}, &shape,
                    shape.buffer ? NULL : picture->texels, &status);
  opencl_check(status, "create an image");
  bench->storage = shape.buffer;
}

static bool check_suffix(Bench *bench, size_t subject, const char *suffix, bool samples) {
  const Access *access = access_of(subject);
  bench->suffix = suffix;
  bool passed = !access->can_load || check_loads(bench);
  if (samples)
    passed &= check_samples(bench, "argument") && check_samples(bench, "literal") &&
              check_samples(bench, "constant");
  if (access->can_store)
    passed &= check_stores(bench, false) && (!access->can_load || check_stores(bench, true));
  return passed;
}

static bool check_picture(Bench *bench, size_t subject, TexelFormat format, size_t width,
                          bool samples) {
  static const char *const suffixes[] = {
      [UNORM] = "f", [SNORM] = "f", [REAL] = "f", [SIGNED] = "i", [UNSIGNED] = "ui"};
  make_image(bench, subject, format, width);
  bool passed = check_queries(bench);
  passed &= check_suffix(bench, subject, suffixes[format.type->encoding], samples);
  if (bench->trial->device->has_half && format.type->encoding <= REAL && format.type->size <= 2 &&
      !type_of(subject)->is_depth)
    passed &= check_suffix(bench, subject, "h", samples);
  clReleaseMemObject(bench->image);
  if (bench->storage)
    clReleaseMemObject(bench->storage);
  free(bench->picture.texels);
  return passed;
}

// NVIDIA's driver lists depth formats for reading only, but cannot tell a depth image from one of a
// red channel.
static bool suits(const ImageType *type, TexelFormat format) {
  if (type->is_depth)
    return strcmp(format.order->delivered, "x001") == 0 && format.type->encoding <= REAL;
  return format.order->id != CL_DEPTH;
}

// As wide as the driver allows, or for a buffer wider than a float can count.
static size_t great_width(size_t subject, const Device *device) {
  size_t width = 0;
  clGetDeviceInfo(opencl_of(device)->id,
                  is_buffer(subject)                  ? CL_DEVICE_IMAGE_MAX_BUFFER_SIZE
                  : type_of(subject)->axis_count == 3 ? CL_DEVICE_IMAGE3D_MAX_WIDTH
                                                      : CL_DEVICE_IMAGE2D_MAX_WIDTH,
                  sizeof width, &width, NULL);
  size_t enough = (1 << 24) + 999;
  return width < enough ? width : enough;
}

static bool check(size_t subject, const Trial *trial) {
  cl_context context = opencl_of(trial->device)->context;
  Bench bench = {.trial = trial, .random = {trial->seed}};
  for (size_t i = 0; i < MODE_COUNT; ++i) {
    SamplerMode mode = sampler_mode(i);
    cl_int status;
    bench.samplers[i] =
        clCreateSampler(context, mode.is_normalized, mode.addressing,
                        mode.is_linear ? CL_FILTER_LINEAR : CL_FILTER_NEAREST, &status);
    opencl_check(status, "create a sampler");
  }
  cl_image_format listed[256];
  cl_uint listed_count = 0;
  opencl_check(clGetSupportedImageFormats(context, access_of(subject)->flags,
                                          type_of(subject)->object, COUNT(listed), listed,
                                          &listed_count),
               "list the image formats");

  bool passed = true;
  size_t tested = 0;
  size_t unknown = 0;
  for (size_t i = 0; i < listed_count && i < COUNT(listed); ++i) {
    TexelFormat format;
    if (!find_texel_format(listed[i], &format)) {
      printf("  The format %#x %#x is unknown\n", listed[i].image_channel_order,
             listed[i].image_channel_data_type);
      ++unknown;
    } else if (suits(type_of(subject), format)) {
      passed &= check_picture(&bench, subject, format, 7, can_sample(subject));
      if (tested++ == 0)
        passed &=
            check_picture(&bench, subject, format, great_width(subject, trial->device), false);
    }
  }
  for (size_t i = 0; i < MODE_COUNT; ++i)
    clReleaseSampler(bench.samplers[i]);
  printf("%s.%s\t%zu formats\t%zu unknown\t%zu probes\n", type_of(subject)->name,
         access_of(subject)->name, tested, unknown, bench.probe_count);
  return passed && tested > 0 && (unknown == 0 || !trial->device->links_bitcode);
}

int main(int argc, char **argv) {
  Suite suite = {.name = "image",
                 .subject_count = COUNT(types) * COUNT(accesses),
                 .default_samples = 2000,
                 .subject_name = subject_name,
                 .applies = applies,
                 .write_source = write_source,
                 .check = check};
  return suite_main(&suite, argc, argv);
}
