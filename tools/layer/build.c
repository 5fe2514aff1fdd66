// clBuildProgram, clCompileProgram and clLinkProgram. Each finishes before it returns, and calls
// back with no lock held.
#include "assembler.h"
#include "creation.h"
#include "device.h"
#include "fallback.h"
#include "options.h"

#include <stdlib.h>

typedef void(CL_CALLBACK *Callback)(cl_program, void *);

typedef enum { BUILD, COMPILE, LINK } Step;

static const cl_int error_codes[][NO_COMPILER + 1] = {
    [BUILD] = {CL_SUCCESS, CL_BUILD_PROGRAM_FAILURE, CL_INVALID_BUILD_OPTIONS,
               CL_COMPILER_NOT_AVAILABLE},
    [COMPILE] = {CL_SUCCESS, CL_COMPILE_PROGRAM_FAILURE, CL_INVALID_COMPILER_OPTIONS,
                 CL_COMPILER_NOT_AVAILABLE},
    [LINK] = {CL_SUCCESS, CL_LINK_PROGRAM_FAILURE, CL_INVALID_LINKER_OPTIONS,
              CL_LINKER_NOT_AVAILABLE}};

static cl_program_binary_type type_made_by(Step step, Words arguments) {
  if (step == COMPILE)
    return CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT;
  return has_word(arguments, "-create-library") ? CL_PROGRAM_BINARY_TYPE_LIBRARY
                                                : CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
}

static void begin(Build *build, const char *options) {
  clear(&build->log);
  clear(&build->options);
  append_format(&build->options, "%s", options ? options : "");
  build->status = CL_BUILD_ERROR;
}

// Makes a device's binary from the request's inputs. With none, it only checks the options.
static Verdict translate(const Program *program, Build *build, Step step, Request request) {
  Binary made = {0};
  request.arguments = arguments_for(build->device);
  add_words(&request.arguments, program->spec_constants);
  if (step == COMPILE)
    add_word(&request.arguments, "-c");
  Verdict verdict = parse_options(string_of(build->options), step == LINK, &request.arguments,
                                  &made.driver_options, &build->log)
                        ? COMPILED
                        : BAD_OPTION;
  made.type = type_made_by(step, request.arguments);
  request.describes_kernels = made.type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
  if (verdict == COMPILED && request.input_count)
    verdict = run_compiler(&request, (Results){&made.code, &made.kernels, &build->log});
  if (verdict == COMPILED)
    build->status = CL_BUILD_SUCCESS;
  if (verdict == COMPILED && request.input_count) {
    clear_binary(&build->binary);
    build->binary = made;
  } else {
    clear_binary(&made);
  }
  clear_words(&request.arguments);
  return verdict;
}

static Verdict translate_own_text(const Program *program, Build *build, Step step) {
  if (program->origin == FROM_BINARY) {
    bool is_linked = build->binary.type == CL_PROGRAM_BINARY_TYPE_EXECUTABLE;
    return translate(program, build, step,
                     (Request){.inputs = &build->binary.code, .input_count = !is_linked});
  }
  clear_binary(&build->binary);
  return translate(program, build, step,
                   (Request){.inputs = &program->text,
                             .input_count = 1,
                             .headers = program->headers,
                             .header_count = program->header_count,
                             .is_source = program->origin == FROM_SOURCE});
}

// The arguments that clBuildProgram and clCompileProgram share, and the latter's headers.
typedef struct {
  Step step;
  cl_uint device_count;
  const cl_device_id *devices;
  const char *options;
  Callback callback;
  void *user_data;
  cl_uint header_count;
  const cl_program *headers;
  const char **header_names;
} Call;

static cl_int check_call(const Program *program, const Call *call) {
  if (!call->devices != !call->device_count || (call->user_data && !call->callback) ||
      !call->headers != !call->header_count || !call->header_names != !call->header_count)
    return CL_INVALID_VALUE;
  for (cl_uint i = 0; i < call->device_count; ++i)
    if (!build_for(program, call->devices[i]))
      return CL_INVALID_DEVICE;
  for (cl_uint i = 0; i < call->header_count; ++i) {
    const Program *header = find_program(call->headers[i]);
    if (!header || header->origin != FROM_SOURCE)
      return CL_INVALID_PROGRAM;
    if (!call->header_names[i])
      return CL_INVALID_VALUE;
  }
  bool has_input =
      program->origin != FROM_LINK && (program->origin != FROM_BINARY || call->step == BUILD);
  return has_input && !program->kernel_count ? CL_SUCCESS : CL_INVALID_OPERATION;
}

static void keep_headers(Program *program, const Call *call) {
  clear_headers(program);
  program->headers = allocate(call->header_count, sizeof(Header));
  program->header_count = call->header_count;
  for (cl_uint i = 0; i < call->header_count; ++i) {
    Bytes text = find_program(call->headers[i])->text;
    program->headers[i].name = format("%s", call->header_names[i]);
    append(&program->headers[i].text, text.data, text.size);
  }
}

static bool is_chosen(const Call *call, cl_device_id device) {
  for (cl_uint i = 0; i < call->device_count; ++i)
    if (call->devices[i] == device)
      return true;
  return !call->devices;
}

static Verdict build_devices(Program *program, const Call *call) {
  keep_headers(program, call);
  Verdict worst = COMPILED;
  for (Build *build = program->builds; build < program->builds + program->device_count; ++build) {
    if (is_chosen(call, build->device))
      begin(build, call->options);
    else if (program->is_drivers && build->status == CL_BUILD_SUCCESS)
      clear(&build->log); // One compiler builds for all the devices, so this one is built again.
    else
      continue;
    build->status = CL_BUILD_ERROR;
    Verdict verdict = translate_own_text(program, build, call->step);
    worst = verdict > worst ? verdict : worst;
  }
  program->is_drivers = false;
  if (!assemble(program) && worst == COMPILED)
    worst = BAD_PROGRAM;
  bool is_saved = worst != COMPILED && program->origin == FROM_SOURCE && may_fall_back() &&
                  fall_back(program, call->step == COMPILE);
  return is_saved ? COMPILED : worst;
}

static cl_int answer_call(Program *program, const Call *call) {
  pthread_mutex_lock(&program->lock);
  cl_int refusal = check_call(program, call);
  cl_int status = refusal ? refusal : error_codes[call->step][build_devices(program, call)];
  if (status == CL_BUILD_PROGRAM_FAILURE && program->origin == FROM_BINARY)
    status = CL_INVALID_BINARY;
  pthread_mutex_unlock(&program->lock);
  if (call->callback && !refusal)
    call->callback(program->handle, call->user_data);
  return status;
}

static cl_int CL_API_CALL build_program(cl_program handle, cl_uint device_count,
                                        const cl_device_id *devices, const char *options,
                                        Callback callback, void *user_data) {
  Program *program = find_program(handle);
  if (!program)
    return next.clBuildProgram(handle, device_count, devices, options, callback, user_data);
  return answer_call(
      program, &(Call){BUILD, device_count, devices, options, callback, user_data, 0, NULL, NULL});
}

static cl_int CL_API_CALL compile_program(cl_program handle, cl_uint device_count,
                                          const cl_device_id *devices, const char *options,
                                          cl_uint header_count, const cl_program *headers,
                                          const char **names, Callback callback, void *user_data) {
  Program *program = find_program(handle);
  if (!program)
    return next.clCompileProgram(handle, device_count, devices, options, header_count, headers,
                                 names, callback, user_data);
  return answer_call(program, &(Call){COMPILE, device_count, devices, options, callback, user_data,
                                      header_count, headers, names});
}

// Copies an input's object or library for a device, if it has one of ours. Returns whether it is
// NVIDIA's instead.
static bool copy_object(cl_program handle, cl_device_id device, Bytes *object) {
  Program *input = find_program(handle);
  if (!input)
    return true;
  pthread_mutex_lock(&input->lock);
  const Build *build = build_for(input, device);
  if (build && build->binary.type != CL_PROGRAM_BINARY_TYPE_EXECUTABLE)
    append(object, build->binary.code.data, build->binary.code.size);
  bool is_drivers = input->is_drivers;
  pthread_mutex_unlock(&input->lock);
  return is_drivers;
}

// A device for which no input has anything is left unbuilt.
static cl_int link_device(const Program *program, Build *build, const char *options,
                          const cl_program *inputs, cl_uint count) {
  Bytes *objects = allocate(count, sizeof(Bytes));
  cl_uint found = 0;
  bool is_any_drivers = false;
  for (cl_uint i = 0; i < count; ++i) {
    is_any_drivers |= copy_object(inputs[i], build->device, &objects[i]);
    found += objects[i].size != 0;
  }
  cl_int status = found ? CL_INVALID_OPERATION : CL_SUCCESS;
  if (is_any_drivers) {
    begin(build, options);
    append_format(&build->log, "clcrt: an input comes from NVIDIA's compiler\n");
    status = CL_LINK_PROGRAM_FAILURE;
  } else if (found == count) {
    begin(build, options);
    Request request = {.inputs = objects, .input_count = count};
    status = error_codes[LINK][translate(program, build, LINK, request)];
  }
  for (cl_uint i = 0; i < count; ++i)
    clear(&objects[i]);
  free(objects);
  return status;
}

static cl_int link_devices(Program *program, const char *options, const cl_program *inputs,
                           cl_uint count) {
  cl_int status = CL_SUCCESS;
  bool is_any_tried = false;
  for (Build *build = program->builds; build < program->builds + program->device_count; ++build) {
    cl_int linked = link_device(program, build, options, inputs, count);
    status = status ? status : linked;
    is_any_tried |= build->status != CL_BUILD_NONE;
  }
  if (!is_any_tried)
    return CL_INVALID_OPERATION;
  return assemble(program) || status ? status : CL_LINK_PROGRAM_FAILURE;
}

static bool is_any_ours(const cl_program *inputs, cl_uint count) {
  for (cl_uint i = 0; i < count; ++i)
    if (find_program(inputs[i]))
      return true;
  return false;
}

static Program *create_for_link(cl_context context, cl_uint count, const cl_device_id *devices,
                                cl_int *error) {
  cl_uint all_count;
  cl_device_id *all = our_devices(context, &all_count);
  cl_int status = all ? check_devices(context, devices, count) : CL_INVALID_CONTEXT;
  Program *program = status ? with_status(NULL, status, error)
                            : create_program(context, FROM_LINK, devices ? devices : all,
                                             devices ? count : all_count, error);
  free((void *)all);
  return program;
}

static cl_program CL_API_CALL link_program(cl_context context, cl_uint device_count,
                                           const cl_device_id *devices, const char *options,
                                           cl_uint count, const cl_program *inputs,
                                           Callback callback, void *user_data, cl_int *error) {
  bool has_inputs = count && inputs;
  if (has_inputs ? !is_any_ours(inputs, count) : !is_our_context(context))
    return next.clLinkProgram(context, device_count, devices, options, count, inputs, callback,
                              user_data, error);
  if (!has_inputs || (user_data && !callback))
    return with_status(NULL, CL_INVALID_VALUE, error);
  for (cl_uint i = 0; i < count; ++i)
    if (!inputs[i])
      return with_status(NULL, CL_INVALID_PROGRAM, error);
  Program *program = create_for_link(context, device_count, devices, error);
  if (!program)
    return NULL;

  cl_int status = link_devices(program, options, inputs, count);
  Program *instead = status && status != CL_INVALID_OPERATION && may_fall_back()
                         ? fall_back_to_link(program, options, inputs, count)
                         : NULL;
  // A program that failed to link is still returned, for its log.
  if (instead || (status && status != CL_LINK_PROGRAM_FAILURE)) {
    release_program(program->handle);
    program = instead;
  }
  cl_program handle =
      with_status(program ? program->handle : NULL, instead ? CL_SUCCESS : status, error);
  if (handle && callback)
    callback(handle, user_data);
  return handle;
}

void install_build_calls(cl_icd_dispatch *table) {
  table->clBuildProgram = build_program;
  table->clCompileProgram = compile_program;
  table->clLinkProgram = link_program;
}
