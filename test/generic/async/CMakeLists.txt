clcrt_add_program(async-copies copies.c)
# Clover 22.3 on llvmpipe aborts on any builtin that takes a pointer, before it asks the library.
clcrt_add_suite_tests(async-copies PROGRAM async-copies DEVICES model-ptx rusticl)
if(TEST async-copies/rusticl)
  set_tests_properties(async-copies/rusticl PROPERTIES LABELS extended)
endif()
