// The fields of samplers and formats on amdgcn. image-calls.sh appends this to its calls of every
// builtin.
#define READ(NAME, SAMPLER)                                       \
  float4 NAME(read_only image2d_t image) {                        \
    return read_imagef(image, SAMPLER, (float2)(5001.75f, 2.5f)); \
  }

// A literal has the words that the ROCm runtime gives a sampler of that mode. AMD's library sets
// further bits, which a comparison of depths, cube maps and some generations of GPU would look at.

// IR-LABEL: @clamp_to_edge(
// IR: float 5.001000e+03, float 2.000000e+00,
// OURS-SAME: <i32 32914, i32 16773120, i32 0, i32 0>
// AMD-SAME: <i32 268480658, i32 16773120, i32 536870912, i32 1073741824>
READ(clamp_to_edge, CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST)

// IR-LABEL: @clamp_to_border(
// IR: float 5.001750e+03, float 2.500000e+00,
// OURS-SAME: <i32 33206, i32 16773120, i32 5242880, i32 0>
// AMD-SAME: <i32 268480950, i32 16773120, i32 542113792, i32 1073741824>
READ(clamp_to_border, CLK_ADDRESS_CLAMP | CLK_FILTER_LINEAR)

// IR-LABEL: @no_addressing(
// OURS: <i32 438, i32 16773120, i32 5242880, i32 0>
// AMD: <i32 268448182, i32 16773120, i32 542113792, i32 1073741824>
READ(no_addressing, CLK_ADDRESS_NONE | CLK_FILTER_LINEAR | CLK_NORMALIZED_COORDS_TRUE)

// IR-LABEL: @repeat(
// OURS: <i32 0, i32 16773120, i32 5242880, i32 0>
// AMD: <i32 268447744, i32 16773120, i32 542113792, i32 1073741824>
READ(repeat, CLK_ADDRESS_REPEAT | CLK_FILTER_LINEAR | CLK_NORMALIZED_COORDS_TRUE)

// IR-LABEL: @mirror(
// OURS: <i32 73, i32 16773120, i32 0, i32 0>
// AMD: <i32 268447817, i32 16773120, i32 536870912, i32 1073741824>
constant sampler_t mirroring =
    CLK_ADDRESS_MIRRORED_REPEAT | CLK_FILTER_NEAREST | CLK_NORMALIZED_COORDS_TRUE;
READ(mirror, mirroring)

// Normalized coordinates fall to a corner too, by the sizes in the descriptor: to 300 and 9/32,
// 19/64 and 4/16.
// IR-LABEL: @normalized(
// IR: float {{0x4072C48000000000|f0x43962400}}, float {{0x4072C4C000000000|f0x43962600}},
// IR-SAME: float 3.002500e+02,
float4 read_volume(constant void *, constant void *,
                   float4) __asm("_Z11read_imagef14ocl_image3d_ro11ocl_samplerDv4_f");
constant uint16 volume = {0, 0, 63 << 14, 0, 15, 0, 0, 0, 0, 0, 32, 0, 0, 0, 0, 0};
constant uint4 nearest = 0;
float4 normalized(void) { return read_volume(&volume, &nearest, (float4)300.3f); }

// Each of HSA's numbers for a type and for an order. AMD's library has no name for ABGR.
int type_of(const constant void *) __asm("_Z27get_image_channel_data_type14ocl_image2d_ro");
int order_of(const constant void *) __asm("_Z23get_image_channel_order14ocl_image2d_ro");
#define FORMAT(N) {0, 0, 0, 0, 0, 0, 0, 0, N, N, 0, 0, 0, 0, 0, 0}
#define FOUR(MACRO, N) MACRO(N), MACRO(N + 1), MACRO(N + 2), MACRO(N + 3)
#define SIXTEEN(MACRO) FOUR(MACRO, 0), FOUR(MACRO, 4), FOUR(MACRO, 8), FOUR(MACRO, 12)
constant uint16 formats[] = {SIXTEEN(FORMAT), FOUR(FORMAT, 16)};
#define TYPE(N) (type_of(&formats[N]) - CLK_SNORM_INT8)
#define ORDER(N) (order_of(&formats[N]) - CLK_R)

// IR-LABEL: @types(
// IR: <i32 0, i32 1, i32 2, i32 3, i32 15, i32 5, i32 4, i32 6, i32 7, i32 8, i32 9, i32 10,
// IR-SAME: i32 11, i32 12, i32 13, i32 14>
int16 types(void) { return (int16)(SIXTEEN(TYPE)); }

// IR-LABEL: @orders(
// IR: <i32 1, i32 0, i32 10, i32 2, i32 11, i32 3, i32 4, i32 12, i32 5, i32 6, i32 7,
// OURS-SAME: i32 19,
// IR-SAME: i32 15, i32 16, i32 17, i32 18>
int16 orders(void) { return (int16)(SIXTEEN(ORDER)); }

// IR-LABEL: @last_orders(
// IR: <i32 8, i32 9, i32 13, i32 14>
int4 last_orders(void) { return (int4)(FOUR(ORDER, 16)); }
