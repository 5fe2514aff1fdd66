#!/usr/bin/env bash
# Usage: brief.sh <PTX
# Prints each visible function on one line, in a form that varies little with LLVM's version:
#
#   fused(): fma.rn.f32 %1, a, b, c; return %1;
#
# Parameters are called a, b, c..., and other registers and labels are numbered as they appear.
# Declarations, copies between registers and jumps to the next line are left out. An instruction
# that only moves or compares bits gets a type like .b32. Data outside functions stays as it is.
exec awk '
  function renamed(text,    result, word, after) {
    for (; match(text, /%[a-z]+[0-9]+|[$]L__[A-Za-z0-9_]+/); text = substr(text, after)) {
      after = RSTART + RLENGTH
      result = result substr(text, 1, RSTART - 1)
      for (word = substr(text, RSTART, RLENGTH); word in source; word = source[word])
        result = result (word in is_negated ? "!" : "")
      if (word ~ /^[%$]/ && word !~ /^%(envreg|clock)/ && !(word in name_of))
        name_of[word] = word ~ /^%/ ? "%" ++registers : "L" ++labels
      result = result (word in name_of ? name_of[word] : word)
    }
    return result text
  }

  # Returns what is left to say of line i.
  function simplified(i,    line, word) {
    split(line = body[i], word, /[ ,;]+/)
    if (word[1] ~ /^ld\.param\.[^v]/ && sub(/.*_param_/, "", word[3]) && word[3] ~ /^[0-9]+\]/) {
      word[3] = sprintf("%c", 97 + word[3])
      writes[word[3]] = 1
      line = (word[1] = "mov.b") " " word[2] ", " word[3] ";"
    }
    if (word[1] ~ /^(mov\.|not\.pred)/ && writes[word[2]] == 1 && writes[word[3]] == 1) {
      source[word[2]] = word[3]
      if (word[1] == "not.pred")
        is_negated[word[2]]
      return ""
    }
    if (word[1] == "bra.uni" && body[i + 1] == word[2] ":" && --jumps[word[2]] >= 0)
      return ""
    if (line ~ /:$/ && !jumps[substr(line, 1, length(line) - 1)])
      return ""
    if (line ~ /^(ld|st|mov|selp)\./ && match(line, /\.[usf][0-9]+ /) ||
        line ~ /^setp\.(eq|ne)\./ && match(line, /\.[us][0-9]+ /))
      line = substr(line, 1, RSTART) "b" substr(line, RSTART + 2)
    sub(/^st\.param[^ ]* \[func_retval0(\+0)?\],/, "return", line)
    return line == "ret;" && body[i - 1] ~ /^return/ ? "" : line
  }

  function print_function(    i, line) {
    for (i = 1; i <= count; ++i)
      body[i] = simplified(i)
    for (i = 1; i <= count; ++i)
      line = line (body[i] == "" ? "" : " " renamed(body[i]))
    print name "():" line
  }

  $2 == ".globl" { visible[$3] }
  { sub(/\/\/.*/, ""); gsub(/[ \t]+/, " "); gsub(/^ | $/, "") }
  /^(\.[a-z]+ )?\.(func|entry) / && !/^\.extern/ { name = $NF; sub(/\(.*/, "", name); next }
  !depth && name != "" { if ($0 == ";") name = ""; depth = $0 == "{"; next }
  !depth { if (NF) print; next }
  { depth += gsub(/[{]/, "{") - gsub(/[}]/, "}") }
  depth && NF && !/^\.(reg|local|pragma)/ {
    body[++count] = $0
    sub(/[,;]$/, "", $2)
    sub(/;$/, "", $NF)
    if (/^bra| bra /)
      ++jumps[$NF]
    else if ($2 ~ /^%/ && !/^(st|bar)\./)
      ++writes[$2]
  }
  !depth {
    if (name in visible)
      print_function()
    name = ""
    count = registers = labels = 0
    split("", writes); split("", jumps); split("", source); split("", is_negated); split("", name_of)
  }'
