clcrt_add_program(amdgcn-survey survey.c)
target_link_libraries(amdgcn-survey PRIVATE math-rig)
clcrt_add_program(amdgcn-neighbours neighbours.c)
clcrt_rig_files(data neighbours.cl)
