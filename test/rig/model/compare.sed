# Passes the answer of each scalar comparison in LLVM's text through compare.cl.
s/^  %([^ ]+) = (fcmp [a-z]+ (float|double) ([^,]+), ([^,]+).*)/  %exact.\1 = \2\n  %\1 = call zeroext i1 @model_compare_\3(i1 zeroext %exact.\1, \3 \4, \3 \5)/
