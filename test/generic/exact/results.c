// Checks the component-wise builtins for exact results, with each input at every width.
//
// Arguments of up to 16 bits take every value, and wider ones every boundary. Where that makes at
// most 2^24 combinations (2^16 on llvmpipe, which is slow), all are tried. Otherwise each argument
// is swept beside random others, and the extremes of all are combined. Random inputs and the lines
// of cases.tsv follow.
#include "generic/exact/signature.h"
#include "rig/cases.h"
#include "rig/suite.h"
#include "rig/support.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

enum { BATCH = 4096 * COMPONENT_MULTIPLE, SHOWN_FAILURES = 4 };

// The inputs wait in a batch, with the results that a scalar and a vector should give.
typedef struct {
  const Trial *trial;
  const Signature *signature;
  char kernel[32];
  size_t arity;
  Values extremes[MAX_ARGUMENTS];
  Random random;
  uint32_t count;
  size_t total;
  size_t failures;
} Check;

static void *arguments[MAX_ARGUMENTS];
static void *results;
static Value expected[2][BATCH];

static const Subject *subjects;

static Call call_at(const Check *check, size_t component, bool is_vector) {
  Call call = {.signature = check->signature, .is_vector = is_vector};
  for (size_t i = 0; i < check->arity; ++i)
    call.arguments[i] = type_load(check->signature->arguments[i], arguments[i], component);
  return call;
}

static Value reference(const Call *call) {
  Value value = call->signature->reference(call);
  return value == UNSPECIFIED ? value : type_wrap(call->signature->result, value);
}

static bool is_format(const Type *type, FormatIndex index) {
  return type->format == &formats[index];
}

// Whether it may matter that float subnormals are flushed. A double narrows to half through float.
static bool meets_float(const Signature *s) {
  return is_format(s->arguments[0], FLOAT) || is_format(s->result, FLOAT) ||
         (is_format(s->arguments[0], DOUBLE) && is_format(s->result, HALF));
}

// The size below which an argument may count as zero. The host cannot flush float without double.
static double flush_limit(const Check *check) {
  const Signature *s = check->signature;
  const Device *device = check->trial->device;
  bool flushes =
      device->flushes_float || strstr(check->trial->build_options, "-cl-denorms-are-zero");
  if (!flushes || s->moves_bits)
    return 0;
  // On ptx, the mode that flushes floats also makes the comparison operators flush halves.
  bool compares_halves = is_format(s->arguments[0], HALF) && s->arguments[1];
  if (!meets_float(s))
    return compares_halves ? formats[HALF].min_normal : 0;
  return !is_format(s->result, HALF) ? FLT_MIN : device->is_model ? DBL_MIN : 0;
}

static bool is_allowed(const Check *check, Call call, Value wanted, Value result) {
  const Signature *s = check->signature;
  if (s->result->format && !s->moves_bits && isnan(type_number(s->result, wanted)))
    return isnan(type_number(s->result, result));
  bool was_flushed = false;
  for (size_t i = 0; i < check->arity; ++i) {
    const Type *type = s->arguments[i];
    if (type->format && fabsl(type_number(type, call.arguments[i])) < flush_limit(check)) {
      call.arguments[i] &= (Value)1 << (type_bits(type) - 1);
      was_flushed = true;
    }
  }
  return was_flushed && result == reference(&call);
}

static void print_value(const char *before, const Type *type, Value value) {
  if (type->format)
    printf("%s(%s)%a", before, type->name, (double)type_number(type, value));
  else
    printf("%s(%s)%.0Lf", before, type->name, type_number(type, value));
}

static void judge_width(Check *check, size_t width_index) {
  const Signature *s = check->signature;
  const Value *wanted = expected[width_index > 0];
  size_t count = check->count;
  for (size_t component = 0; component < count; ++component) {
    Value result = type_load(s->result, results, width_index * count + component);
    if (result == wanted[component] || wanted[component] == UNSPECIFIED)
      continue;
    Call call = call_at(check, component, width_index > 0);
    if (is_allowed(check, call, wanted[component], result) || check->failures++ >= SHOWN_FAILURES)
      continue;
    printf("  %s at width %zu%s", s->expression, widths[width_index],
           flush_limit(check) > 0 ? ", flushing" : "");
    for (size_t i = 0; i < check->arity; ++i)
      print_value(i ? ", " : ": ", s->arguments[i], call.arguments[i]);
    print_value(" gives ", s->result, result);
    print_value(", not ", s->result, wanted[component]);
    printf("\n");
  }
}

static void run_and_judge(Check *check) {
  const Signature *s = check->signature;
  Buffer buffers[MAX_ARGUMENTS + 2];
  for (size_t i = 0; i < MAX_ARGUMENTS; ++i)
    buffers[i] =
        (Buffer){arguments[i], i < check->arity ? check->count * s->arguments[i]->size : 1};
  size_t width_count = s->is_scalar_only ? 1 : WIDTH_COUNT;
  size_t size = width_count * check->count * s->result->size;
  buffers[MAX_ARGUMENTS] = (Buffer){memset(results, 0xa5, size), size};
  buffers[MAX_ARGUMENTS + 1] = (Buffer){&check->count, sizeof check->count};
  device_run(check->trial->device, check->trial->program, check->kernel, range_of(WORK_ITEMS),
             buffers, COUNT(buffers));
  for (size_t w = 0; w < width_count; ++w)
    judge_width(check, w);
}

static void finish_batch(Check *check) {
  if (check->count == 0)
    return;
  run_and_judge(check);
  Device *device = check->trial->device;
  if (device->is_model && meets_float(check->signature)) {
    for (int mode = 1; !device->flushes_float; ++mode)
      device_set_mode(device, mode);
    run_and_judge(check);
    device_set_mode(device, 0);
  }
  check->total += check->count;
  check->count = 0;
}

static void add_input(Check *check, const Call *call, Value scalar_result, Value vector_result) {
  for (size_t i = 0; i < check->arity; ++i)
    type_append(check->signature->arguments[i], arguments[i], check->count, call->arguments[i]);
  expected[0][check->count] = scalar_result;
  expected[1][check->count] = vector_result;
  if (++check->count == BATCH)
    finish_batch(check);
}

static Value draw(Check *check, size_t index) {
  const Values *extremes = &check->extremes[index];
  // About a quarter of the draws are extremes.
  size_t choice = random_bits(&check->random) % (4 * extremes->count + 1);
  if (choice < extremes->count)
    return extremes->items[choice];
  return type_random(check->signature->arguments[index], &check->random);
}

static size_t round_up(size_t count) {
  return count + (COMPONENT_MULTIPLE - count % COMPONENT_MULTIPLE) % COMPONENT_MULTIPLE;
}

// Tries each combination of the lists. An argument whose list is empty is drawn at random.
// Scalar arguments change only every COMPONENT_MULTIPLE components, so that no vector has two of
// them.
static void combine(Check *check, const Values lists[MAX_ARGUMENTS], size_t repeats) {
  const Signature *s = check->signature;
  size_t periods[MAX_ARGUMENTS] = {0};
  size_t total = repeats;
  for (size_t i = 0; i < check->arity; ++i) {
    size_t count = lists[i].count ? lists[i].count : 1;
    periods[i] = i == 0 && s->scalar_arguments ? round_up(count) : count;
    total *= periods[i];
  }
  size_t places[MAX_ARGUMENTS] = {0};
  Call call = {.signature = s};
  for (size_t component = 0; component < round_up(total); ++component) {
    size_t changing = check->arity - (component % COMPONENT_MULTIPLE ? s->scalar_arguments : 0);
    for (size_t i = 0; i < changing; ++i)
      call.arguments[i] = places[i] < lists[i].count ? lists[i].items[places[i]] : draw(check, i);
    for (size_t i = 0; i < check->arity && ++places[i] == periods[i]; ++i)
      places[i] = 0;
    call.is_vector = false;
    Value scalar_result = reference(&call);
    call.is_vector = true;
    add_input(check, &call, scalar_result, s->depends_on_width ? reference(&call) : scalar_result);
  }
}

static void sweep(Check *check) {
  Values boundaries[MAX_ARGUMENTS] = {0};
  double combinations = 1;
  for (size_t i = 0; i < check->arity; ++i) {
    check->extremes[i] = type_extremes(check->signature->arguments[i]);
    boundaries[i] = type_boundaries(check->signature->arguments[i]);
    combinations *= (double)boundaries[i].count;
  }
  const Device *device = check->trial->device;
  bool tries_all = combinations <= (device->is_mesa || device->is_interpreted ? 0x1p16 : 0x1p24);
  combine(check, tries_all ? boundaries : check->extremes, 1);
  for (size_t swept = 0; !tries_all && swept < check->arity; ++swept) {
    Values lists[MAX_ARGUMENTS] = {0};
    lists[swept] = boundaries[swept];
    combine(check, lists, 1);
  }
  combine(check, (Values[MAX_ARGUMENTS]){0}, check->trial->samples);
  for (size_t i = 0; i < check->arity; ++i) {
    free(check->extremes[i].items);
    free(boundaries[i].items);
  }
}

static bool is_case_of(const Case *listed, const Signature *s) {
  const char *source = *listed->suffix ? listed->suffix + strlen("from_") : listed->type;
  return strcmp(listed->function, s->name) == 0 && strcmp(source, s->arguments[0]->name) == 0;
}

static size_t add_cases(Check *check) {
  const Signature *s = check->signature;
  size_t count;
  size_t used = 0;
  const Case *cases = cases_load(&count);
  for (const Case *listed = cases; listed < cases + count; ++listed) {
    if (!is_case_of(listed, s))
      continue;
    Call call = {.signature = s};
    for (size_t i = 0; i < check->arity; ++i)
      call.arguments[i] = type_parse(s->arguments[i], listed->arguments[i]);
    Value result = type_parse(s->result, listed->expected);
    for (size_t component = 0; component < COMPONENT_MULTIPLE; ++component)
      add_input(check, &call, result, result);
    ++used;
  }
  return used;
}

static char *subject_name(size_t subject) {
  return text("%s", subjects[subject].signatures->subject);
}

static bool applies(size_t subject, const Device *device) {
  return device->links_bitcode || subjects[subject].signatures->is_in_mesa;
}

static void write_source(size_t subject, const char *device_name, FILE *source) {
  (void)device_name;
  // Older clangs define these macros, and so declare the builtins, only for SPIR.
  if (!subjects[subject].signatures->is_in_mesa)
    fprintf(source, "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n"
                    "#define cl_khr_extended_bit_ops 1\n"
                    "#define __opencl_c_integer_dot_product_input_4x8bit 1\n"
                    "#define __opencl_c_integer_dot_product_input_4x8bit_packed 1\n");
  for (size_t i = 0; i < subjects[subject].count; ++i)
    write_kernel(source, &subjects[subject].signatures[i], i);
}

static bool check_subject(size_t subject, const Trial *trial) {
  size_t inputs = 0;
  size_t cases = 0;
  size_t failures = 0;
  for (size_t i = 0; i < subjects[subject].count; ++i) {
    const Signature *signature = &subjects[subject].signatures[i];
    Check check = {trial, signature, .arity = signature_arity(signature), .random = {trial->seed}};
    snprintf(check.kernel, sizeof check.kernel, "components%zu", i);
    sweep(&check);
    cases += add_cases(&check);
    finish_batch(&check);
    inputs += check.total;
    failures += check.failures;
  }
  printf("%s\t%zu signatures\t%zu inputs\t%zu listed cases\t%zu wrong\n",
         subjects[subject].signatures->subject, subjects[subject].count, inputs, cases, failures);
  return failures == 0;
}

int main(int argc, char **argv) {
  Suite suite = {.name = "components",
                 .default_samples = 4096,
                 .subject_name = subject_name,
                 .applies = applies,
                 .write_source = write_source,
                 .check = check_subject};
  subjects = list_subjects(&suite.subject_count);
  const Type *widest = type_named("ulong");
  for (size_t i = 0; i < MAX_ARGUMENTS; ++i)
    arguments[i] = type_allocate(widest, BATCH);
  results = type_allocate(widest, WIDTH_COUNT * BATCH);
  return suite_main(&suite, argc, argv);
}
