# shellcheck shell=bash
# Shared by the tests that take clang's opencl-c.h as the list of builtins.
export LC_ALL=C

# The first has the generic address space, and the second the forms for named spaces instead.
# shellcheck disable=SC2034
standards=(CL3.0 CL1.2)

# Older headers offer some Khronos extensions only to SPIR.
every_extension=(-Xclang '-cl-ext=+all,-cl_khr_gl_msaa_sharing' -D__SPIR__ -nogpulib -w)

# The limits that the manual states: pipes, device-side enqueue, and Arm's and Intel's extensions.
# On amdgcn the compiler itself replaces printf; test/generic/printf links it for every target.
left_out='^(is_valid_|ndrange_|(retain|release|create_user|set_user|capture)_event'
left_out+='|enqueue_marker|get_default_queue|arm_|intel_|printf$)'

# declarations CLANG TRIPLE STANDARD prints each builtin's symbol, name and type, between tabs.
# Clover has no images, and NVIDIA's driver no mipmaps. Only this header, and no
# specification, lets a sampler read a read_write image.
declarations() {
  local left_out=$left_out extensions=("${every_extension[@]}")
  [[ $2 != *mesa3d ]] || left_out+='|_image'
  [[ $2 != nvptx* ]] || extensions+=(-Ucl_khr_mipmap_image -Ucl_khr_mipmap_image_writes)
  "$1" -target "$2" -x cl -cl-std="$3" "${extensions[@]}" -fsyntax-only -cl-no-stdinc \
    -Xclang -ast-dump=json "$("$1" -print-file-name=include)/opencl-c.h" |
    grep -E '^      "(kind|name|mangledName)"|^        "qualType"' |
    awk -F'"' -v OFS='\t' -v left_out="$left_out" '
      $2 != "qualType" { field[$2] = $4; next }
      field["kind"] == "FunctionDecl" && field["name"] !~ left_out && $4 !~ /read_write.*sampler_t/ {
        print field["mangledName"], field["name"], $4
      }' | sort -u
}

# fail_on_symbols WHAT reads symbols, and fails with the first of them if there are any.
fail_on_symbols() {
  local symbols
  mapfile -t symbols
  ((${#symbols[@]} > 0)) || return 0
  echo "${#symbols[@]} $1:"
  printf '  %s\n' "${symbols[@]:0:40}"
  return 1
}
