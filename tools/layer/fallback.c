#include "fallback.h"

#include "assembler.h"

#include <stdlib.h>
#include <string.h>

static const char notice[] = "clcrt: NVIDIA's compiler built this program instead\n";

bool may_fall_back(void) {
  const char *setting = getenv("CLCRT_FALLBACK");
  return !setting || strcmp(setting, "0") != 0;
}

static cl_program with_source(cl_context context, Bytes text) {
  const char *source = text.size ? text.data : "\n";
  return next.clCreateProgramWithSource(context, 1, &source, NULL, NULL);
}

// Compiles a handle with the program's headers.
static cl_int compile_in_driver(cl_program handle, const Program *program, const Build *build) {
  cl_uint count = (cl_uint)program->header_count;
  cl_program *headers = (cl_program *)allocate(count, sizeof(cl_program));
  const char **names = (const char **)allocate(count, sizeof(char *));
  for (cl_uint i = 0; i < count; ++i) {
    headers[i] = with_source(program->context, program->headers[i].text);
    names[i] = program->headers[i].name;
  }
  cl_int status = next.clCompileProgram(handle, 1, &build->device, string_of(build->options), count,
                                        count ? headers : NULL, count ? names : NULL, NULL, NULL);
  for (cl_uint i = 0; i < count; ++i)
    next.clReleaseProgram(headers[i]);
  free((void *)names);
  free((void *)headers);
  return status;
}

static void give_to_driver(Program *program) {
  for (Build *build = program->builds; build < program->builds + program->device_count; ++build) {
    clear_binary(&build->binary);
    if (build->status == CL_BUILD_NONE)
      continue;
    build->status = CL_BUILD_SUCCESS;
    append_format(&build->log, "%s", notice);
    append_drivers_log(&build->log, program->handle, build->device);
  }
  assemble(program);
  program->is_drivers = true;
}

bool fall_back(Program *program, bool compiles_only) {
  for (Build *build = program->builds; build < program->builds + program->device_count; ++build) {
    if (build->status == CL_BUILD_NONE)
      continue;
    cl_int status = compiles_only ? compile_in_driver(program->handle, program, build)
                                  : next.clBuildProgram(program->handle, 1, &build->device,
                                                        string_of(build->options), NULL, NULL);
    if (status != CL_SUCCESS)
      return false;
  }
  give_to_driver(program);
  return true;
}

// Returns a new reference to the driver's object for an input, or NULL.
static cl_program drivers_object(cl_program handle) {
  Program *input = find_program(handle);
  if (!input)
    return next.clRetainProgram(handle) == CL_SUCCESS ? handle : NULL;
  cl_program object = NULL;
  pthread_mutex_lock(&input->lock);
  if (input->is_drivers) {
    next.clRetainProgram(object = handle);
  } else if (input->origin == FROM_SOURCE) {
    object = with_source(input->context, input->text);
    for (cl_uint i = 0; object && i < input->device_count; ++i)
      if (input->builds[i].status == CL_BUILD_SUCCESS)
        compile_in_driver(object, input, &input->builds[i]);
  }
  pthread_mutex_unlock(&input->lock);
  return object;
}

Program *fall_back_to_link(const Program *failed, const char *options, const cl_program *inputs,
                           cl_uint count) {
  cl_program *objects = (cl_program *)allocate(count, sizeof(cl_program));
  cl_uint made = 0;
  for (; made < count; ++made) {
    objects[made] = drivers_object(inputs[made]);
    if (!objects[made])
      break;
  }
  cl_device_id *devices = (cl_device_id *)allocate(failed->device_count, sizeof(cl_device_id));
  for (cl_uint i = 0; i < failed->device_count; ++i)
    devices[i] = failed->builds[i].device;

  cl_int status = CL_LINK_PROGRAM_FAILURE;
  cl_program linked = made < count
                          ? NULL
                          : next.clLinkProgram(failed->context, failed->device_count, devices,
                                               options, count, objects, NULL, NULL, &status);
  Program *program = NULL;
  if (status == CL_SUCCESS) {
    program = add_program(linked, failed->context, FROM_LINK, devices, failed->device_count);
    for (cl_uint i = 0; i < failed->device_count; ++i) {
      const Build *tried = &failed->builds[i];
      program->builds[i].status = tried->status;
      append(&program->builds[i].options, tried->options.data, tried->options.size);
      append(&program->builds[i].log, tried->log.data, tried->log.size);
    }
    give_to_driver(program);
  } else if (linked) {
    next.clReleaseProgram(linked);
  }
  while (made)
    next.clReleaseProgram(objects[--made]);
  free((void *)devices);
  free((void *)objects);
  return program;
}
