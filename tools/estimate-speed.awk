# Reads the SASS of one of math-speed's kernels, and prints a lower estimate of picoseconds a call.
#
# It follows the path through the loop that has the fewest branches, and takes the busiest of three
# units: the issuer, at one slot an instruction; the logic unit, at two; and the special-function
# unit, at eight.

function address_of(digits) {
  sub(/^(\/\*|0x)0*/, "", digits)
  sub(/(\*\/|;)$/, "", digits)
  return digits
}

# Offers the path that ends with instruction from as a way to instruction to.
function extend(from, to,    step) {
  step = opcode[from] ~ /^BRA/ ? 1000 : 1
  if (to in issued && cost[to] <= cost[from] + step)
    return
  cost[to] = cost[from] + step
  issued[to] = issued[from] + 1
  logic[to] = logic[from] + (opcode[from] ~ /^(FSEL|FSETP|FMNMX|ISETP|LOP3|PLOP3|SEL|SHF|IADD3|LEA|MOV|I2FP)/)
  special[to] = special[from] + (opcode[from] ~ /^(MUFU|FRND|F2I|I2F($|\.))/)
}

$1 ~ /^\/\*[0-9a-f]+\*\/$/ {
  sub(/ *;.*/, "")
  position[address_of($1)] = ++count
  opcode[count] = $2 ~ /^@/ ? $3 : $2
  is_conditional[count] = $0 ~ /P[0-6]/
  if (opcode[count] ~ /^BRA/)
    target[count] = address_of($NF)
  if (!last && count in target && target[count] in position) {
    first = position[target[count]]
    last = count
  }
}

END {
  issued[first] = 0
  for (i = first; i <= last; ++i) {
    if (!(i in issued) || opcode[i] ~ /^CALL/)
      continue
    if (i in target && i < last)
      extend(i, position[target[i]])
    if (!(i in target) || is_conditional[i])
      extend(i, i + 1)
  }
  slots = issued[last + 1]
  slots = 2 * logic[last + 1] > slots ? 2 * logic[last + 1] : slots
  slots = 8 * special[last + 1] > slots ? 8 * special[last + 1] : slots
  # A pass makes four calls. An H100 has 132 multiprocessors of 128 lanes, at 1.98 GHz.
  printf "%.3f\n", slots / 4 * 1000 / (132 * 128 * 1.98)
}
