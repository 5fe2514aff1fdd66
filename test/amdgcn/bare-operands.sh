#!/bin/sh
# Drops the attributes of operands in LLVM's text, which vary with its version.
exec sed -E 's/(noundef|zeroext) //g'
