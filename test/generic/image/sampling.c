#include "generic/image/sampling.h"

#include <math.h>

// The two texels along one axis, and the weight of the second. -1 and size are the border.
typedef struct {
  double index[2];
  double weight;
} Neighbours;

static double limit(double x, double low, double high) { return fmin(fmax(x, low), high); }

static Neighbours neighbours(SamplerMode mode, double at, double size) {
  if (mode.addressing == CL_ADDRESS_REPEAT)
    at -= floor(at);
  if (mode.addressing == CL_ADDRESS_MIRRORED_REPEAT)
    at = fabs(at - 2 * rint(at / 2));
  double u = at * (mode.is_normalized ? size : 1) - (mode.is_linear ? 0.5 : 0);
  Neighbours found = {{floor(u), floor(u) + mode.is_linear}, mode.is_linear ? u - floor(u) : 0};
  for (size_t i = 0; i < 2; ++i)
    found.index[i] = mode.addressing == CL_ADDRESS_REPEAT  ? fmod(found.index[i] + size, size)
                     : mode.addressing == CL_ADDRESS_CLAMP ? limit(found.index[i], -1, size)
                                                           : limit(found.index[i], 0, size - 1);
  return found;
}

static Colour corner_colour(const Picture *picture, const Neighbours axes[3], unsigned corner) {
  size_t index = 0;
  for (size_t axis = 3; axis-- > 0;) {
    double at = axes[axis].index[corner >> axis & 1];
    if (at < 0 || at >= (double)picture->size[axis])
      return border_colour(picture->format);
    index = index * picture->size[axis] + (size_t)at;
  }
  return texel_colour(picture->format, picture->texels + index * texel_size(picture->format));
}

Sample sample_picture(const Picture *picture, SamplerMode mode, const double at[3]) {
  Neighbours axes[3] = {0};
  size_t count = picture->axis_count;
  for (size_t axis = 0; axis < count; ++axis)
    axes[axis] = neighbours(mode, at[axis], (double)picture->size[axis]);
  if (picture->is_array)
    axes[count].index[0] = limit(rint(at[count]), 0, (double)picture->size[count] - 1);

  Sample sample = {corner_colour(picture, axes, 0), {{0}}};
  for (size_t i = 0; i < 4; ++i)
    sample.slack.rgba[i] = srgb_error(picture->format, i, sample.colour.rgba[i]);
  for (size_t i = 0; mode.is_linear && i < 4; ++i) {
    double sum = 0;
    double low = INFINITY;
    double high = -INFINITY;
    for (unsigned corner = 0; corner < 1u << count; ++corner) {
      double value = corner_colour(picture, axes, corner).rgba[i];
      low = fmin(low, value);
      high = fmax(high, value);
      for (size_t axis = 0; axis < count; ++axis)
        value *= corner >> axis & 1 ? axes[axis].weight : 1 - axes[axis].weight;
      sum += value;
    }
    // The specification sets no bound. This one is for weights of 8 bits, and a sum in half.
    sample.colour.rgba[i] = sum;
    sample.slack.rgba[i] = (high - low) * (double)count / 256 + fmax(high, -low) * 0x1p-10 +
                           0x1p-14 + srgb_error(picture->format, i, high);
    // NVIDIA's filter takes the code -128 for -128/127, and only holds the sum above -1.
    const ChannelType *type = picture->format.type;
    if (type->encoding == SNORM && type->size == 1 && low == -1)
      sample.slack.rgba[i] += 1.0 / 127;
  }
  return sample;
}

double random_coordinate(const Picture *picture, size_t index, SamplerMode mode, bool is_integer,
                         Random *random) {
  int size = (int)picture->size[index];
  bool is_far = random_int(random, 0, 15) == 0;
  double far = random_int(random, 0, 1) ? INT32_MIN : 0x1p31 - 128;
  if (index >= picture->axis_count)
    return is_far ? far
                  : random_int(random, -2, size + 1) +
                        (is_integer ? 0 : random_int(random, 0, 3) / 4.0);

  bool stays_inside = mode.addressing == CL_ADDRESS_NONE;
  bool repeats =
      mode.addressing == CL_ADDRESS_REPEAT || mode.addressing == CL_ADDRESS_MIRRORED_REPEAT;
  if (is_far && !stays_inside && !repeats)
    return far;
  int reach = stays_inside ? 0 : repeats ? 3 * size : 2;
  double texel = random_int(random, -reach, size - 1 + reach);
  if (is_integer)
    return texel;
  if (!mode.is_normalized && !mode.is_linear) {
    // Only here does the specification want the right texel up to its very edges.
    const double places[] = {texel, texel + 0.5, (float)(texel + 1 - 0x1p-20)};
    return places[random_int(random, 0, 2)];
  }
  double u = texel + (2 * random_int(random, 0, 15) + 1) / 32.0;
  if (stays_inside && mode.is_linear)
    u = limit(u, 17.0 / 32, size - 17.0 / 32);
  return (float)(mode.is_normalized ? u / size : u);
}
