# Prints one table of the docs from files of docs/data. See report.sh.

/^#/ { next }

FILENAME ~ /cuda-ulp/ {
  for (i = split($3, part, " "); i > 0; --i)
    cuda_bound[part[i], $1] = $2 + 0.5
}

FILENAME ~ /accuracy/ {
  if ($2 == "double" && table == "accuracy")
    names[++name_count] = $1
  error[$1, $2] = $3
  bound[$1, $2] = $4
}

# For each comparison, ours and the peer's cost by function: the least time or count.
function note(comparison, is_ours, name, cost) {
  if (is_ours && (!((comparison, name) in ours) || cost < ours[comparison, name]))
    ours[comparison, name] = cost
  if (!is_ours && (!((comparison, name) in peer) || cost < peer[comparison, name]))
    peer[comparison, name] = cost
}

FILENAME ~ /speed-hopper/ && $2 != "fma" {
  if ($1 == "nvidia" && $3 == "double")
    names[++name_count] = $2
  note("hopper " $3, $1 == "nvidia", $2, $4)
  note("spread " $3, $1 == "nvidia", $2, $5)
  for (i = 6; i <= NF; ++i)
    note("range " i, $1 == "nvidia", $3 " " $2, $i)
}
FILENAME ~ /speed-zink/ { note("zink", $1 == "clcrt", $2, $4) }
FILENAME ~ /speed-llvmpipe/ { note("llvmpipe", $1 == "clcrt", $2, $4) }
FILENAME ~ /size-mesa/ { note($3 " " $5, $1 == "clcrt", $2, $4) }
FILENAME ~ /real-mesa/ {
  for (side = 0; side < 2; ++side) {
    kernels = $1 (side ? " | the module and the layer" : " | the module")
    note_kernel(kernels " | all", $5 / $(7 + 2 * side), $6 / $(8 + 2 * side), $3 " `" $4 "`")
    if ($2 == "relaxed" && side)
      note_kernel(kernels " | with relaxed math", $5 / $9, $6 / $10, $3 " `" $4 "`")
  }
}
FILENAME ~ /builds-mesa/ {
  if (!calls[$1]++)
    names[++name_count] = $1
  log_sum[$1] += log($3 / $4)
  keep_lowest($1, $3 / $4, $2)
}
FILENAME ~ /programs-hopper/ {
  if (!calls[$1]++)
    names[++name_count] = $1
  log_sum[$1] += log($3)
  keep_lowest($1, $3)
  time["without", $1] += $4
  time["with", $1] += $5
}
FILENAME ~ /size-gfx1030/ {
  for (side = 0; side < 2; ++side) {
    note("instructions " $2, !side, $1, $(3 + 2 * side))
    note("vgprs " $2, !side, $1, $(4 + 2 * side))
  }
}

FILENAME ~ /kernels/ {
  if ($1 == "nvidia")
    names[++name_count] = $2
  time[$1, $2] = $3
}

FILENAME ~ /applications/ {
  split($1, part, ".")
  if (part[2] == "full")
    names[++name_count] = part[1]
  note(part[2], 0, part[1], $2)
  note(part[2], 1, part[1], $3)
}

FILENAME ~ /collectives/ {
  if ($1 == "cuda" && $3 == "int")
    names[++name_count] = $2
  note($3, $1 != "cuda", $2, $4)
}

FILENAME ~ /speed-rounded/ {
  if ($1 != "cuda")
    names[++name_count] = $2
  note("rounded", $1 != "cuda", $2, $4)
}

function keep_lowest(kind, ratio, text) {
  if (!(kind in lowest_call) || ratio < lowest_call[kind]) {
    lowest_call[kind] = ratio
    lowest_text[kind] = text
  }
}

function geometric_mean(kind) { return exp(log_sum[kind] / calls[kind]) }

# One call's ratio counts for its kind, and for all.
function note_call(own_kind, call, ratio,    i, kind) {
  for (i = 0; i < 2; ++i) {
    kind = i ? "All" : own_kind
    if (!calls[kind]++ && !i)
      names[++name_count] = kind
    log_sum[kind] += log(ratio)
    short[kind] += ratio < floor
    keep_lowest(kind, ratio, call)
  }
}

function note_kernel(kind, length_ratio, speed, kernel) {
  if (!calls[kind]++)
    names[++name_count] = kind
  log_sum[kind] += log(length_ratio)
  speed_sum[kind] += log(speed)
  keep_lowest(kind, speed, kernel)
}

FILENAME ~ /calls-gfx1030/ {
  floor = 0.8
  note_call($1, $2 " `" $3 "`", $5 / $4)
}

# The peers' lines come first.
FILENAME ~ /calls-hopper/ {
  floor = 0.9
  if ($1 == "nvidia")
    note_call($2, $3 " `" $4 "`", time[$2, $3, $4] / $5)
  time[$2, $3, $4] = $5
}

FILENAME ~ /frameworks/ {
  floor = 0.97
  if (split($3, part, ".") == 2)
    note_call(($1 == "jax" ? "JAX, " : "PyTorch, ") ($2 == "float32" ? "float, " : "double, ") \
      (part[2] > 1024 ? "long" : "short") " rows", "`" part[1] "`", $5 / $4)
}

FILENAME ~ /atomics|portable/ {
  if ($2 == 1)
    names[++name_count] = $1
  cells[$1] = cells[$1] " " (NF > 3 ? speed_of($4) : $3) " |"
  header_cells[$1] = header_cells[$1] (NF > 3 ? " " speed_of($5) " |" : "")
}

# The least of the runs, for each Mesa and library.
FILENAME ~ /start-up/ {
  run = $1 " | " $2
  if (!((run, 3) in least))
    names[++name_count] = run
  for (i = 3; i <= NF; ++i)
    if (!((run, i) in least) || $i < least[run, i])
      least[run, i] = $i
}

function gain(comparison, name) {
  return (comparison, name) in peer ? peer[comparison, name] / ours[comparison, name] : 0
}

function mean(comparison,    i, sum) {
  for (i = 1; i <= name_count; ++i)
    sum += log(gain(comparison, names[i]))
  return exp(sum / name_count)
}

# The data has a ratio of times, to two places.
function speed_of(time_ratio) { return sprintf(time_ratio < 0.1 ? "%.0f" : "%.2f", 1 / time_ratio) }

function shown(ratio) { return ratio ? sprintf("%.2f", ratio) : "" }

# Mesa supplies rsqrt itself, whatever the library.
function summarise(title, comparison,    i, ratio, sum, count, lowest, lowest_name) {
  for (i = 1; i <= name_count; ++i) {
    ratio = gain(comparison, names[i])
    if (!ratio || (names[i] == "rsqrt" && comparison ~ /zink|llvmpipe/))
      continue
    sum += log(ratio)
    if (!count++ || ratio < lowest) {
      lowest = ratio
      lowest_name = names[i]
    }
  }
  printf "| %s | %d | **%.2f** | %.2f | %s |\n", title, count, exp(sum / count), lowest, lowest_name
}

function summarise_ranges(    range, key, part, i) {
  split("tiny huge near", range, " ")
  for (key in peer) {
    split(key, part, SUBSEP)
    for (i = 1; i <= 3; ++i)
      if (part[1] == "range " i + 5)
        note_call(range[i], part[2], peer[key] / ours[key])
  }
}

function print_summary() {
  print "| Comparison | Functions | Mean speed | Lowest speed | Which is that of |\n|---|--:|--:|--:|---|"
  summarise("H200, float, CUDA 13", "hopper float")
  summarise("H200, double, CUDA 13", "hopper double")
  summarise("H200, float, CUDA 13, spread inputs", "spread float")
  summarise("H200, double, CUDA 13, spread inputs", "spread double")
  summarise("H200 through Zink, float, libclc 15", "zink")
  printf "| H200 through Zink, software `fma`, libclc 15 | 1 | **%.2f** | | |\n", gain("zink", "fma")
  summarise("llvmpipe, float, libclc 15 or 22", "llvmpipe")
  summarise("radeonsi, float instructions, libclc 15 or 22", "radeonsi math")
  summarise("freedreno, float instructions, libclc 15 or 22", "freedreno math")
  summarise("asahi, float instructions, libclc 15 or 22", "asahi math")
  summarise("iris, float instructions, libclc 15 or 22", "iris math")
  summarise("gfx1030, float instructions, OCML", "instructions float")
  summarise("gfx1030, double instructions, OCML", "instructions double")
  summarise("gfx1030, float registers, OCML", "vgprs float")
  summarise("gfx1030, double registers, OCML", "vgprs double")
}

# The geometric mean of a comparison, over every call that has a peer.
function mean_of_calls(comparison,    key, part, sum, count) {
  for (key in peer) {
    split(key, part, SUBSEP)
    if (part[1] == comparison) {
      sum += log(peer[key] / ours[key])
      ++count
    }
  }
  return exp(sum / count)
}

function error_and_bound(name, type,    cudas) {
  cudas = cuda_bound[name, type]
  if (!((name, type) in error))
    return " | "
  return error[name, type] " | " (cudas && cudas < bound[name, type] ? cudas : bound[name, type])
}

function beside_cuda(name, type) {
  return sprintf("%s | %s | %s | %.2f | %s", name, error[name, type], cuda_bound[name, type],
    ours["hopper " type, name], shown(gain("hopper " type, name)))
}

function share_of_cudas(name, type) {
  return cuda_bound[name, type] ? error[name, type] / cuda_bound[name, type] : 0
}

function row(name) {
  if (table == "accuracy")
    return bound[name, "float"] + bound[name, "double"] == 0 ? "" : sprintf("| %s | %s | %s | %s |\n", name,
      error_and_bound(name, "float"), error_and_bound(name, "double"), error_and_bound(name, "half"))
  if (table == "float")
    return sprintf("| %s | %s | %s |\n", beside_cuda(name, table), shown(gain("zink", name)),
      shown(gain("llvmpipe", name)))
  if (table == "double")
    return "| " beside_cuda(name, table) " |\n"
  if (table == "kernels")
    return sprintf("| %s | %.0f | %.2f |%s\n", name, time["nvidia", name], time["cuda", name] / time["nvidia", name],
      has_libclc ? sprintf(" %.2f |", time["nvidia-libclc", name] / time["nvidia", name]) : "")
  if (table == "programs")
    return sprintf("| %s | %d | %.2f | %.2f | %s |\n", name, calls[name], geometric_mean(name), lowest_call[name],
      shown(time["with", name] ? time["without", name] / time["with", name] : 0))
  if (table == "applications")
    return sprintf("| %s | %.0f | %.2f | %.0f | %.2f |\n", name, ours["full", name],
      gain("full", name), ours["relaxed", name], gain("relaxed", name))
  if (table == "collectives")
    return sprintf("| %s | %.2f | %.2f | %.2f | %.2f |\n", name, gain("int", name),
      gain("long", name), gain("float", name), gain("double", name))
  if (table == "rounded")
    return sprintf("| %s | %.2f | %.2f |\n", name, ours["rounded", name], gain("rounded", name))
  if (table == "atomics" || table == "portable")
    return "| " name " |" cells[name] header_cells[name] "\n"
  if (table == "calls" || table == "ranges" || table == "frameworks")
    return sprintf("| %s | %d | %.2f | %d | %.2f | %s |\n", name, calls[name],
      geometric_mean(name), short[name], lowest_call[name], lowest_text[name])
  if (table == "drivers")
    return sprintf("| %s | %.2f | %.2f |\n", name, mean_of_calls(name " constant"), mean_of_calls(name " geometric"))
  if (table == "real")
    return sprintf("| %s | %d | %.2f | %.2f | %.2f | %s |\n", name, calls[name], geometric_mean(name),
      exp(speed_sum[name] / calls[name]), lowest_call[name], lowest_text[name])
  if (table == "builds")
    return sprintf("| %s | %d | %.2f | %.2f | %s |\n", name, calls[name], geometric_mean(name),
      lowest_call[name], lowest_text[name])
  if (table == "start-up")
    return sprintf("| %s | %s | %s | %s | %s |\n", name, least[name, 3], least[name, 4],
      least[name, 5], least[name, 6])
  if (table == "chart" && gain("hopper float", name))
    return name " " gain("hopper float", name) " " gain("hopper double", name) " " \
      share_of_cudas(name, "float") " " share_of_cudas(name, "double") "\n"
}

END {
  if (table == "ranges") {
    name_count = 0
    floor = 0.7
    summarise_ranges()
  }
  if (table == "drivers")
    name_count = split("radeonsi freedreno asahi iris", names, " ")
  heading["drivers"] = "| Speed in | Calls with a constant | Lengths and `fast_` functions |\n|---|--:|--:|\n"
  heading["real"] = "| Driver | With | Kernels | Count | Speed by instructions | Speed by the estimate | Its lowest " \
    "| Which is that of |\n|---|---|---|--:|--:|--:|--:|---|\n"
  heading["builds"] = "| Mesa | Programs | Mean speed | Lowest speed | Which is that of |\n|---|--:|--:|--:|---|\n"
  heading["programs"] = "| Program | Inputs | Mean speed | Lowest speed | Speed of a first start |\n|---|--:|--:|--:|--:|\n"
  heading["accuracy"] = "| Function | float, ulp | Its bound | double, ulp | Its bound | half, ulp | Its bound |\n" \
    "|---|--:|--:|--:|--:|--:|--:|\n"
  columns = " | Worst error, ulp | CUDA's bound, ulp | Time of a call, ps | Speed over CUDA's |"
  heading["float"] = "| Float" columns " Over libclc's in Zink | Over libclc's in llvmpipe |\n|---|--:|--:|--:|--:|--:|--:|\n"
  heading["double"] = "| Double" columns "\n|---|--:|--:|--:|--:|\n"
  has_libclc = ("nvidia-libclc", names[1]) in time
  heading["kernels"] = "| Kernel | Time, µs | Speed over CUDA 13's |" (has_libclc ? " Over libclc 22's |\n|---|--:" : "\n|---") \
    "|--:|--:|\n"
  heading["start-up"] = "| Mesa | Library | To the first result, ms | Peak memory, MB | 16 `sin` calls, ms " \
    "| float16, ms |\n|---|---|--:|--:|--:|--:|\n"
  heading["applications"] = "| Kernel | Time, µs | Speed over NVIDIA's | Time when relaxed, µs | Speed over NVIDIA's |\n" \
    "|---|--:|--:|--:|--:|\n"
  heading["collectives"] = "| Speed over CUB's | int | long | float | double |\n|---|--:|--:|--:|--:|\n"
  heading["rounded"] = "| Function | Time of a call, ps | Speed over CUDA's |\n|---|--:|--:|\n"
  heading["atomics"] = "| Speed over CUDA's | Library, 1 address | Library, 256 | Library, 262,144 | Header, 1 address " \
    "| Header, 256 | Header, 262,144 |\n|---|--:|--:|--:|--:|--:|--:|\n"
  heading["portable"] = "| Time of a launch, µs | 1 address | 256 | 262,144 |\n|---|--:|--:|--:|\n"
  heading["calls"] = heading["ranges"] = "| Kind | Calls | Mean speed | Calls under " floor " | Lowest speed " \
    "| Which is that of |\n|---|--:|--:|--:|--:|---|\n"
  heading["frameworks"] = heading["calls"]
  gsub(/Calls/, "Programs", heading["frameworks"])
  if (table == "summary")
    print_summary()
  else if (!name_count)
    exit
  printf "%s", heading[table]
  fflush()
  for (i = 1; i <= name_count; ++i)
    printf "%s", row(names[i]) | "sort"
  close("sort")
  if (table == "calls" || table == "ranges")
    printf "%s", row("All")
  if (table == "applications")
    printf "| Geometric mean | | **%.2f** | | **%.2f** |\n", mean("full"), mean("relaxed")
  for (i = 1; table == "programs" && i <= name_count; ++i)
    log_sum["All"] += log(geometric_mean(names[i])) / name_count
  if (table == "programs")
    printf "| Geometric mean | | **%.2f** | | |\n", exp(log_sum["All"])
  if (table == "rounded")
    printf "| Geometric mean | | **%.2f** |\n", mean("rounded")
}
