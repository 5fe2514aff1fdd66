clcrt_add_program(async-copies copies.c)
clcrt_add_suite_tests(async-copies PROGRAM async-copies DEVICES model-ptx rusticl clover)
