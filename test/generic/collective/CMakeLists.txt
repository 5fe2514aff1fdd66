clcrt_rig_files(group extensions.h collectives.cl work_items.cl)
clcrt_add_program(group-work-items work_items.c launches.c)
clcrt_add_program(group-collectives collectives.c folds.c moves.c launches.c)

# The model lets lanes drift apart, as on ptx. test/amdgcn runs the same in waves.
clcrt_add_suite_tests(work-items PROGRAM group-work-items DEVICES model-ptx)
clcrt_add_suite_tests(collectives PROGRAM group-collectives DEVICES model-ptx)
