#!/usr/bin/env bash
# Usage: repacking.sh COMPILER...
# Fails if a double builtin puts a double's low word back in the register that it came from. Where
# the new high word is made from a value of an earlier block, NVIDIA's assembler 13.0 then takes the
# low word for dead, and overwrites it.
set -euo pipefail

calls=({acos,acosh,acospi,asin,asinh,asinpi,atan,atanh,atanpi,cbrt,ceil,cos,cosh,cospi,erf,erfc,exp}'(x)'
  {exp2,exp10,expm1,fabs,lgamma,log,log2,log10,log1p,logb,round,rsqrt,sign,sin,sinh,sinpi,sqrt}'(x)'
  {tan,tanh,tanpi,tgamma}'(x)' {ldexp,pown,rootn}'(x, n)' {fract,modf,sincos}'(x, &y)' 'frexp(x, &n)'
  {atan2,atan2pi,copysign,fdim,fmod,hypot,nextafter,pow,powr,remainder}'(x, y)' 'remquo(x, y, &n)')

# A result that replaces its argument, on some paths only, invites LLVM to give both one register.
kernels() {
  local call
  for call in "${calls[@]}"; do
    echo "kernel void of_${call%(*}(global double *p, global int *q) {
      double x = p[0], y = p[1];
      int n = q[0];
      for (int i = 0; i < q[1]; ++i)
        if (q[2 + i])
          x = $call;
      p[0] = x, p[1] = y, q[0] = n;
    }"
  done
}

kernels | "$@" - -o - | tr '{},;(' ' ' | awk -v expected=${#calls[@]} '
  /\.entry / { kernel = $NF; ++kernels; split("", source) }
  $1 == "mov.b64" && NF == 4 {
    if (source[$3] == $2) { print kernel " repacks " $2 " in place"; ++faults }
    source[$2] = $4
  }
  END { print kernels " kernels, " faults + 0 " faults"; exit kernels != expected || faults }'
