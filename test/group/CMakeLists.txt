clcrt_rig_files(group extensions.h collectives.cl work_items.cl)
clcrt_add_program(group-work-items work_items.c launches.c)
clcrt_add_program(group-collectives collectives.c folds.c moves.c launches.c)

# The models differ in nothing that these use, and each can have 32 lanes or 64.
clcrt_add_suite_tests(work-items PROGRAM group-work-items DEVICES model-amdgcn)
clcrt_add_suite_tests(collectives PROGRAM group-collectives DEVICES model-amdgcn)
