# shellcheck shell=bash
# Shared by the tests that take clang's opencl-c.h as the list of builtins.
export LC_ALL=C

# The first has the generic address space, and the second the forms for named spaces instead.
# shellcheck disable=SC2034
standards=(CL3.0 CL1.2)

# Older headers offer some Khronos extensions only to SPIR.
every_extension=(-Xclang -cl-ext=+all -D__SPIR__ -nogpulib -w)

# The limits that the README states: images, pipes, device-side enqueue and vendors' extensions.
# On amdgcn the compiler itself replaces printf; test/printf links it for every target.
left_out='^((read|write|get)_image|is_valid_|ndrange_|(retain|release|create_user|set_user|capture)_event'
left_out+='|enqueue_marker|get_default_queue|amd_|arm_|intel_|printf$)'

# declarations CLANG TRIPLE STANDARD prints each builtin's symbol, name and type, between tabs.
declarations() {
  "$1" -target "$2" -x cl -cl-std="$3" "${every_extension[@]}" -fsyntax-only -cl-no-stdinc \
    -Xclang -ast-dump=json "$("$1" -print-file-name=include)/opencl-c.h" |
    grep -E '^      "(kind|name|mangledName)"|^        "qualType"' |
    awk -F'"' -v OFS='\t' -v left_out="$left_out" '
      $2 != "qualType" { field[$2] = $4; next }
      field["kind"] == "FunctionDecl" && field["name"] !~ left_out {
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
