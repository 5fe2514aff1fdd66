# This runs from on-nvidia.sh. test/ptx and test/amdgcn pin the instructions.
clcrt_rig_files(data image_kernels.inc)
clcrt_add_program(image-results results.c probes.c sampling.c texels.c)
