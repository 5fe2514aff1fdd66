clcrt_add_program(software-fma software_fma.c)
clcrt_rig_files(data software_fma.cl)
clcrt_add_suite_tests(software-fma PROGRAM software-fma DEVICES model-spirv)
