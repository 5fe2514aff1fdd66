clcrt_add_program(media-results results.c)
# The model has the generic forms, and the interpreter AMD's instructions.
clcrt_add_suite_tests(media-results PROGRAM media-results DEVICES model-ptx)
if(TARGET amdgcn--amdhsa)
  clcrt_add_suite_tests(media-results PROGRAM media-results DEVICES gfx803 gfx1030 gfx1100)
  set_tests_properties(media-results/gfx803 media-results/gfx1100 PROPERTIES LABELS extended)
endif()
