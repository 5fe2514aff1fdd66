# clcrt_add_code_test(name SOURCE file GPU gpu [OPTIONS option...] [PREFIXES prefix...]
#                     [NEVER pattern...] [BRIEF])
#
# Compiles the file with clcrt-cc -S and those options, and checks the output against the file's
# FileCheck lines. What matches a NEVER pattern may appear only where a line expects it. BRIEF puts
# PTX through brief-ptx.sh first. Adds nothing if the GPU's module is not built.
function(clcrt_add_code_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "BRIEF" "SOURCE;GPU" "OPTIONS;PREFIXES;NEVER")
  if(arg_GPU MATCHES "^sm_")
    set(module nvptx64--nvidiacl)
  elseif(clover IN_LIST arg_OPTIONS)
    set(module amdgcn-mesa-mesa3d)
  else()
    set(module amdgcn--amdhsa)
  endif()
  if(NOT TARGET ${module})
    return()
  endif()
  set(filter cat)
  if(arg_BRIEF)
    set(filter "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/brief-ptx.sh")
  endif()
  get_filename_component(source "${arg_SOURCE}" ABSOLUTE)
  list(TRANSFORM arg_PREFIXES PREPEND --check-prefix=)
  list(TRANSFORM arg_NEVER PREPEND --implicit-check-not=)
  add_test(NAME ${name}
           COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/check.sh" "${filter}" "${CLCRT_FILECHECK}"
                   "${source}" ${arg_PREFIXES} ${arg_NEVER}
                   -- $<TARGET_FILE:clcrt-cc> --gpu ${arg_GPU} -S ${arg_OPTIONS} "${source}")
endfunction()
