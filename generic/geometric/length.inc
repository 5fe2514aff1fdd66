// length, distance and normalize of a VECTOR of REAL.
//
// While the sum of squares is between 1 / SCALE and SCALE, no square that matters has overflowed or
// underflowed. Any other finite vector is brought into that range by one exact scaling.

CLC_STATIC REAL __clc_length(VECTOR p) {
  REAL square = __clc_dot(p, p);
  if (square < 1 / SCALE || square > SCALE) {
    bool is_small = square < 1;
    p *= is_small ? SCALE : 1 / SCALE;
    square = __clc_dot(p, p);
    REAL root = __clc_root(square) * (is_small ? 1 / SCALE : SCALE);
    return square == 0 || square == INFINITY ? square : root;
  }
  return __clc_root(square);
}

CLC_STATIC VECTOR __clc_normalize(VECTOR p) {
  REAL square = __clc_dot(p, p);
  REAL last_factor = 1;
  if (square < 1 / SCALE) {
    p *= SCALE;
    square = __clc_dot(p, p);
    if (square == 0)
      return p;
  } else if (square > SCALE) {
    // Scaling p by more than its length would lose its small components.
    square = __clc_dot(p * (1 / SCALE), p * (1 / SCALE));
    last_factor = 1 / ROOT_OF_SCALE;
    p *= last_factor;
    if (square == INFINITY) {
      // The infinite components count as equal, and the others as zeros.
      p = p == INFINITY ? (VECTOR)1 : p == -INFINITY ? (VECTOR)-1 : p * 0;
      square = __clc_dot(p, p);
      last_factor = 1;
    }
  }
  return p * (__clc_inverse_root(square) * last_factor);
}

CLC_BUILTIN REAL length(VECTOR p) { return __clc_length(p); }
CLC_BUILTIN REAL distance(VECTOR p, VECTOR q) { return __clc_length(p - q); }
CLC_BUILTIN VECTOR normalize(VECTOR p) { return __clc_normalize(p); }

#undef VECTOR
