#!/usr/bin/awk -f
# Reduces each function in PTX or amdgcn assembly to one row: its name and its memory instructions.
#
# "before" and "after" are the plain byte accesses. "wait" is a wait that has something to wait for;
# LLVM versions differ in the others. A function called just__* lists only its kinds of atomic.

function finish(    i, j, swap, row) {
  if (name == "")
    return
  for (i = 2; just && i <= count; ++i)
    for (j = i; j > 1 && words[j] < words[j - 1]; --j) {
      swap = words[j]; words[j] = words[j - 1]; words[j - 1] = swap
    }
  while (count > 0 && words[count] == "wait")
    --count
  for (i = 1; i <= count; ++i)
    if (i == 1 || words[i] != words[i - 1])
      row = row " " words[i]
  sub(/buffer_gl1_inv buffer_gl0_inv/, "buffer_gl0_inv buffer_gl1_inv", row)
  print name ":" row
}

function add(word) {
  if (!just || word ~ /atom|^ds_(add|min|max|cmpst|wrxchg|storexchg)/)
    words[++count] = word
}

function drain(counter) {
  if (pending[counter])
    add("wait")
  pending[counter] = 0
}

/^[a-z0-9_]+__[a-z0-9_]+:/ || /^\.func/ {
  finish()
  match($0, /[a-z0-9_]+__[a-z0-9_]+/)
  name = substr($0, RSTART, RLENGTH)
  just = sub(/^just__/, "", name)
  gsub(/__/, " ", name)
  count = pending["vm"] = pending["vs"] = pending["lgkm"] = 0
  next
}

$1 == ".amdgcn_target" { counts_stores = /gfx1[0-9][0-9][0-9]/ }
$1 ~ /^(call|s_swappc)/ { words[++count] = "call" }

$1 ~ /^st\.global\.[bu]8/ { add("before") }
$1 ~ /^ld\.global\.[bu]8/ { add("after") }
$1 ~ /^(atom|fence|membar|(ld|st)\.(relaxed|acquire|release))/ { sub(/;/, "", $1); add($1) }

$1 == "s_waitcnt_vscnt" { drain("vs") }
$1 == "s_waitcnt" && /vmcnt\(0\)/ { drain("vm") }
$1 == "s_waitcnt" && /lgkmcnt\(0\)/ { drain("lgkm") }
$1 ~ /^buffer_(wb|inv|gl)/ { add($1) }
$1 ~ /^(global|flat|ds)_/ {
  word = $1
  for (i = 2; !just && i <= NF; ++i)
    if ($i ~ /^(glc|dlc|slc)$/)
      word = word "." $i
  add(word ~ /store_(byte|b8)/ ? "before" : word ~ /load_(ubyte|u8)/ ? "after" : word)
  # From gfx10, stores have a counter of their own.
  pending[word ~ /^ds_/ ? "lgkm" : word ~ /store/ && counts_stores ? "vs" : "vm"] = 1
}

END { finish() }
