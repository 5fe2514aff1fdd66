# shellcheck shell=bash
# What the tests of the installed tree share.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# expect WHAT ACTUAL EXPECTED
expect() { [[ $2 == "$3" ]] || fail "$1 is '$2', not '$3'"; }

# refuses PATTERN COMMAND... checks for a failure with one line that matches.
refuses() {
  local pattern=$1 message
  shift
  if message=$("$@" 2>&1); then fail "succeeded: $*"; fi
  [[ $message =~ $pattern && $message != *$'\n'* ]] || fail "not one line about '$pattern': $message"
}
