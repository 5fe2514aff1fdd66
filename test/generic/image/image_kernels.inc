// The kernels of results.c, which first defines the type IMAGE, its coordinates' COMPONENTS, the
// number of its AXES, FOR_MODES, and what the image CAN do.
#ifdef cl_khr_fp16
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#endif
#if AXES == 3 && CAN_STORE
#pragma OPENCL EXTENSION cl_khr_3d_image_writes : enable
#endif

typedef struct {
  int4 at; // or the bits of a float4
  uint4 colour;
  int mode, is_integer;
} Probe;

#define PROBE probes[get_global_id(0)]

kernel void describe(IMAGE image, global int *facts) {
  facts[0] = get_image_channel_order(image);
  facts[1] = get_image_channel_data_type(image);
  facts[2] = get_image_width(image);
#if AXES > 1
  facts[3] = get_image_height(image);
#endif
#if IS_ARRAY
  facts[2 + AXES] = get_image_array_size(image);
#endif
#if AXES == 2
  vstore2(get_image_dim(image), 0, facts + 5);
#elif AXES == 3
  facts[4] = get_image_depth(image);
  vstore4(get_image_dim(image), 0, facts + 5);
#endif
}

// A probe's colour from what a builtin with that suffix returns, and the other way.
#if IS_DEPTH
#define FROM_f(texel) as_uint4((float4)(texel, 0, 0, 1))
#define TO_f(colour) as_float4(colour).x
#else
#define FROM_f as_uint4
#define TO_f as_float4
#endif
#define FROM_i as_uint4
#define TO_i as_int4
#define FROM_ui as_uint4
#define TO_ui as_uint4
#define FROM_h(texel) as_uint4(convert_float4(texel))
#define TO_h(colour) convert_half4(as_float4(colour))

#define LOAD(S) PROBE.colour = FROM_##S(read_image##S(image, PROBE.at.COMPONENTS))
#define STORE(S) write_image##S(image, PROBE.at.COMPONENTS, TO_##S(PROBE.colour))
#define LOADS(S) \
  kernel void load_##S(IMAGE image, global Probe *probes) { LOAD(S); }
#define STORES(S) \
  kernel void store_##S(IMAGE image, global Probe *probes) { STORE(S); }
#define RELOADS(S)                                                                             \
  kernel void reload_##S(IMAGE image, global Probe *probes) {                                  \
    Probe first = PROBE;                                                                       \
    LOAD(S);                                                                                   \
    write_image##S(image, first.at.COMPONENTS, TO_##S(first.colour));                          \
    atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel, memory_scope_work_item); \
    LOAD(S);                                                                                   \
  }

// A sampler comes as an argument, as a literal, or as a constant that goes through a function.
#define SAMPLE(S, sampler)                                                       \
  FROM_##S(probe.is_integer ? read_image##S(image, sampler, probe.at.COMPONENTS) \
                            : read_image##S(image, sampler, as_float4(probe.at).COMPONENTS))
#define PARAMETER(MODE, BITS, S) , sampler_t argument##MODE
#define CONSTANT(MODE, BITS, S) constant sampler_t constant##MODE = BITS;
#define BY_ARGUMENT(MODE, BITS, S) probe.mode == MODE ? SAMPLE(S, argument##MODE):
#define BY_LITERAL(MODE, BITS, S) probe.mode == MODE ? SAMPLE(S, BITS):
#define BY_CONSTANT(MODE, BITS, S) probe.mode == MODE ? sample_##S(image, constant##MODE, probe):
#define SAMPLING_KERNEL(NAME, BY, S, PARAMETERS)                         \
  kernel void NAME##_##S(IMAGE image, global Probe *probes PARAMETERS) { \
    Probe probe = PROBE;                                                 \
    PROBE.colour = FOR_MODES(BY, S)(uint4) 0;                            \
  }
#define SAMPLES(S)                                                                          \
  __attribute__((noinline)) uint4 sample_##S(IMAGE image, sampler_t sampler, Probe probe) { \
    return SAMPLE(S, sampler);                                                              \
  }                                                                                         \
  SAMPLING_KERNEL(argument, BY_ARGUMENT, S, FOR_MODES(PARAMETER, ))                         \
  SAMPLING_KERNEL(literal, BY_LITERAL, S, )                                                 \
  SAMPLING_KERNEL(constant, BY_CONSTANT, S, )

#if IS_DEPTH
#define FOR_SUFFIXES(MACRO) MACRO(f)
#elif defined(cl_khr_fp16)
#define FOR_SUFFIXES(MACRO) MACRO(f) MACRO(i) MACRO(ui) MACRO(h)
#else
#define FOR_SUFFIXES(MACRO) MACRO(f) MACRO(i) MACRO(ui)
#endif

#if CAN_LOAD
FOR_SUFFIXES(LOADS)
#endif
#if CAN_STORE
FOR_SUFFIXES(STORES)
#endif
#if CAN_LOAD && CAN_STORE
FOR_SUFFIXES(RELOADS)
#endif
#if CAN_SAMPLE
FOR_MODES(CONSTANT, )
FOR_SUFFIXES(SAMPLES)
#endif
