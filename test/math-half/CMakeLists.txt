# Functions of one argument are tried on all 65,536 inputs. Only current Mesa has half.
clcrt_add_suite_tests(math-half PROGRAM math-accuracy ARGS *.half DEVICES model-ptx)
