# Double math, by the program of test/math.
clcrt_add_suite_tests(math-double PROGRAM math-accuracy ARGS *.double
                      DEVICES model-spirv model-ptx model-amdgcn)
