# Functions of one argument are tried on all 65,536 inputs. test/mesa runs the same in current Mesa.
clcrt_add_suite_tests(math-half PROGRAM math-accuracy ARGS *.half DEVICES model-ptx)
