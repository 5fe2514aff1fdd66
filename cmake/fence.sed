# Fences each scalar sum and product in LLVM's text (include/clcrt/primitives/fence.h).
#
# -cl-fast-relaxed-math is a setting of the whole back end, so it reaches the library's code too.
# It would fold (x + c) - c to x, and fuse products whose rounding error is accounted for elsewhere.

/^define .*__clc_fenced_product/,/^\}/ b

/ = f(add|sub) float |call .*float @llvm\.fm(a|uladd)\./ {
  s/^  %([^ ]+) = (.*)/  %bare.\1 = \2\n  %\1 = call float @_Z11__clc_fencef(float %bare.\1)/
}
/ = f(add|sub) double |call .*double @llvm\.fm(a|uladd)\./ {
  s/^  %([^ ]+) = (.*)/  %bare.\1 = \2\n  %\1 = call double @_Z11__clc_fenced(double %bare.\1)/
}
s/ = fmul float ([^,]+), ([^,]+)/ = call float @_Z20__clc_fenced_productff(float \1, float \2)/
s/ = fmul double ([^,]+), ([^,]+)/ = call double @_Z20__clc_fenced_productdd(double \1, double \2)/
