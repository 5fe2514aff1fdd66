#!/usr/bin/env bash
# Rewrites the tables and charts in docs/, and the README's figures, from the measurements in docs/data.
set -euo pipefail
here=$(dirname "$(realpath "$0")")
# shellcheck source=scripts/splice.sh
source "$here/../../scripts/splice.sh"
cd "$here/../../docs"
export LC_ALL=C

table() { awk -F '\t' -v table="$1" -f "$here/report.awk" "${@:2}"; }

errors=(../test/data/cuda-ulp.tsv data/accuracy-hopper.tsv)
table accuracy "${errors[@]}" | splice accuracy.md accuracy
for name in summary float double; do
  table $name "${errors[@]}" data/{speed-hopper,speed-zink,speed-llvmpipe,size-gfx1030,size-mesa}.tsv |
    splice speed.md $name
done
table kernels data/kernels-hopper.tsv | splice speed.md kernels
table applications data/applications-hopper.tsv | splice speed.md applications
table programs data/programs-hopper.tsv | splice nvidia.md programs
table frameworks data/frameworks-hopper.tsv | splice libdevice.md frameworks
table rounded data/speed-rounded.tsv | splice cr-math.md speed
table collectives data/collectives-hopper.tsv | splice collectives.md speed
for name in atomics portable; do
  table $name data/$name-hopper.tsv | splice atomics.md $name
done
table ranges data/speed-hopper.tsv | splice speed.md ranges
for gpu in hopper gfx1030; do
  table calls data/calls-$gpu.tsv | splice speed.md calls-$gpu
done
table drivers data/size-mesa.tsv | splice speed.md drivers
table real data/real-mesa.tsv | splice speed.md real
table builds data/builds-mesa.tsv | splice speed.md builds
table start-up data/start-up.tsv | splice speed.md start-up

# shellcheck disable=SC2016 # $rows is a variable of gnuplot.
table chart "${errors[@]}" data/speed-hopper.tsv | gnuplot -e '
  set terminal svg size 900,720 font "sans,12" background "white" noenhanced;
  set output "speed.svg";
  set style data histogram; set style fill solid; set style histogram gap 1;
  set xtics rotate by -60 scale 0; set grid ytics; set key top left horizontal; set lmargin 9;
  set arrow from graph 0, first 1 to graph 1, first 1 nohead front;
  set table $rows; plot "/dev/stdin" using (strcol(1)):2:3:4:5 with table; unset table;
  set linetype 1 linecolor rgb "#0072b2"; set linetype 2 linecolor rgb "#d55e00";
  set multiplot layout 2,1;
  set ylabel "speed over CUDA 13 on an H200"; set yrange [0:*];
  plot $rows using 2:xtic(1) title "float", $rows using 3 title "double";
  set ylabel "worst error over the bound of CUDA"; set yrange [0:1.2];
  plot $rows using 4:xtic(1) title "float", $rows using 5 title "double";
  unset multiplot'

points=$(mktemp)
trap 'rm "$points"' EXIT

awk -F '\t' -v points="$points" -f "$here/tiers.awk" \
  data/accuracy-{hopper,tiers,relaxed}.tsv data/speed-{tiers,relaxed}.tsv | splice precision.md measured

gnuplot <<PLOT
set terminal svg size 820,520 font "sans,12" background "white" noenhanced
set output "precision.svg"
set logscale xy 2
set xlabel "picoseconds a call on an H200"
set ylabel "worst error in ulp"
set xrange [0.2:4]
set yrange [0.25:8192]
set xtics (0.25, 0.5, 1, 2, 4)
set grid
set key top right opaque
tiers = "full relaxed half_ native_"
colours = "#555555 #d55e00 #0072b2 #009e73"
plot for [i = 1:4] "$points" using (strcol(1) eq word(tiers, i) ? \$3 : NaN):4 \
       title word(tiers, i) pointtype int(word("7 9 4 2", i)) linecolor rgb word(colours, i), \
     "" using ((strcol(2) eq "sin" || strcol(2) eq "log" || strcol(2) eq "powr") && strcol(1) ne "relaxed" ? \$3 : NaN):4:2 \
       with labels left offset 0.6,0 font ",10" notitle
PLOT

# mean PAGE ROW prints the bold figure of that row.
mean() { sed -n "s/^| $2 |[^*]*\*\*\([0-9.]*\).*/\1/p" "$1.md"; }
long_rows() { awk -F ' [|] ' "/^. PyTorch, $1, long/ { print \$3 }" libdevice.md; }
splice ../README.md headlines <<END
| Where | Beside | Speed of single math functions | Speed of programs or their kernels |
|---|---|--:|--:|
| NVIDIA H200, float | CUDA 13 | $(mean speed 'H200, float, CUDA 13') | |
| NVIDIA H200, double | CUDA 13 | $(mean speed 'H200, double, CUDA 13') | |
| NVIDIA H200, PyTorch in float | CUDA 13's libdevice | | $(long_rows float) |
| NVIDIA H200, PyTorch in double | CUDA 13's libdevice | | $(long_rows double) |
| NVIDIA H200, five OpenCL programs | NVIDIA's OpenCL | | $(mean nvidia 'Geometric mean') |
| Mesa on AMD's GPUs, by instructions | libclc | $(mean speed 'radeonsi, float instructions, libclc 15 or 22') | \
$(awk -F ' [|] ' '/^. radeonsi . the module and the layer . all/ { print $5 }' speed.md) |
| Mesa on an NVIDIA H200 | libclc | $(mean speed 'H200 through Zink, float, libclc 15') | |
| Mesa on the CPU | libclc | $(mean speed 'llvmpipe, float, libclc 15 or 22') | |
END
