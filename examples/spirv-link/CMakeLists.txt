# For a consumer of SPIR-V that is not Mesa: resolve a kernel's imports from the module.
cmake_minimum_required(VERSION 3.20)
project(spirv-link-example LANGUAGES NONE)

find_package(clcrt REQUIRED)

add_custom_command(
  OUTPUT linked.spv
  COMMAND spirv-as --target-env spv1.0 "${PROJECT_SOURCE_DIR}/kernel.spvasm" -o kernel.spv
  COMMAND spirv-link --target-env spv1.0 kernel.spv "${CLCRT_SPIRV64_MODULE}" -o whole.spv
  COMMAND spirv-opt --eliminate-dead-functions whole.spv -o linked.spv
  COMMAND spirv-val linked.spv
  DEPENDS kernel.spvasm "${CLCRT_SPIRV64_MODULE}" VERBATIM)
add_custom_target(linked ALL DEPENDS linked.spv)
