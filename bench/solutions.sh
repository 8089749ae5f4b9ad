#!/usr/bin/env bash
# Times each solution beside its reference, an empty program and, if given, someone else's solution.
#
#   bench/solutions.sh [FOLDER]    FOLDER/NAME.cpp is the other solution of problem NAME
#
#   SOLUTIONS=DIR    take our solutions from DIR/NAME.cpp, such as bundles
#   PROBLEMS="A B"   time only these problems
#   SEED=N           repeat the inputs of an earlier run
#
# A reference that differs from ours makes the exit status 1. Another solution that differs from the
# reference gets no ratio on that input.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
others=${1:+$(cd "$1" && pwd)}
solutions=${SOLUTIONS:+$(cd "$SOLUTIONS" && pwd)}
seed=${SEED:-$RANDOM}
readonly small_size=10 rounds=15
status=0

for tool in g++ hyperfine /usr/bin/time; do
  command -v "$tool" >/dev/null || { echo "$0: $tool is not installed" >&2; exit 2; }
done
mkdir -p "$root/build/bench"
cd "$root/build/bench"

# hyperfine needs a shell to redirect input, and a shell takes longer to start than most solutions
# take to finish. So every timed program is linked with this, and opens its input itself.
g++ -O2 -c -o redirect.o -x c++ - <<'EOF'
#include <fcntl.h>
#include <unistd.h>
static const int redirected = dup2(open("input", O_RDONLY), STDIN_FILENO);
EOF
compile() { g++ -O2 -static -o "$1" "$2" redirect.o; }
echo 'int main() {}' >empty.cpp
compile empty empty.cpp

# build NAME: builds the generator, the reference, and the programs that it lists in `compared`.
build() {
  local folder=$root/problems/$1 generator
  generator=$(sed -n 's/^generator: //p' "$folder/problem.yaml")
  g++ -std=c++20 -O2 -o generator "$folder/${generator:-generator.cpp}" &
  compile ours "${solutions:-$folder}/$1.cpp"
  compile reference "$folder/reference.cpp"
  compared=(ours empty)
  if [[ -n $others && -f $others/$1.cpp ]]; then
    compile other "$others/$1.cpp"
    compared+=(other)
  fi
  wait $!
}

# shapes NAME: prints "SHAPE SIZE" for each shape of the problem's generated tests.
shapes() {
  sed -n 's/.*size: \([0-9]*\), shape: \([a-z_0-9]*\).*/\2 \1/p' "$root/problems/$1/problem.yaml" |
    awk '!seen[$1]++'
}

# prepare NAME SHAPE SIZE: makes the input, compares the outputs, and notes each peak memory.
prepare() {
  local program
  ./generator "$seed" "$3" "$2" >input
  for program in "${compared[@]}" reference; do
    /usr/bin/time -f %M -o "$program.kib" "./$program" >"$program.out"
  done
  if ! cmp -s ours.out reference.out; then
    echo "$0: $1: ours and the reference differ on 'generator $seed $3 $2'" >&2
    status=1
  fi
}

# time_runs HYPERFINE_ARGUMENT...: appends each program's mean CPU time, in ms, to PROGRAM.ms.
time_runs() {
  hyperfine --shell none --style none --export-csv times.csv "$@" 2>hyperfine.log ||
    { cat hyperfine.log >&2; exit 2; }
  awk -F, 'NR > 1 { print ($5 + $6) * 1000 >>($1 ".ms") }' times.csv
}

# The programs take turns, so that a busy moment slows them alike. A reference may need seconds.
measure() {
  local round
  rm -f ./*.ms
  for ((round = 0; round < rounds; ++round)); do
    time_runs --warmup 2 --runs 4 "${compared[@]/#/./}"
  done
  time_runs --runs 3 ./reference
}

median() { sort -g | awk '{ value[NR] = $1 } END { print NR ? value[int((NR + 1) / 2)] : "-" }'; }

# ratio A B: the median of A's time over B's, round by round.
ratio() {
  if [[ -f $1.ms ]]; then paste "$1.ms" "$2.ms" | awk 'NF == 2 { print $1 / $2 }'; fi | median
}

other_ratio() { if cmp -s other.out reference.out; then ratio other ours; else echo -; fi; }

# Prints the cells of one row. Those that hold no ratio start with "=".
measure_shape() {
  local other_kib=-
  prepare "$1" "$2" "$3"
  measure
  [[ ${#compared[@]} == 2 ]] || other_kib=$(<other.kib)
  printf '=%s =%.2f ' "$2" "$(median <ours.ms)"
  printf '=%s ' "$(<ours.kib)" "$(<reference.kib)" "$other_kib"
  printf '%s ' "$(ratio ours empty)" "$(ratio reference ours)" "$(other_ratio)"
  prepare "$1" "$2" "$small_size"
  measure
  echo "$(ratio ours empty) $(ratio reference ours) $(other_ratio)"
}

readonly row_format='%-16s %7s %7s %7s %7s %7s %7s %7s  %7s %7s %7s\n'

# Lays out a problem's rows, and adds the geometric mean of each column of ratios.
print_rows() {
  awk -v format="$row_format" '
    function show() { printf format, "  " $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11 }
    {
      for (i = 1; i <= NF; ++i) {
        if (sub(/^=/, "", $i) || $i == "-") continue
        logs[i] += log($i)
        ++counts[i]
        $i = sprintf("%.2f", $i)
      }
      show()
    }
    END {
      for (i = 1; i <= NF; ++i) $i = i in logs ? sprintf("%.2f", exp(logs[i] / counts[i])) : ""
      $1 = "geometric mean"
      show()
    }'
}

echo "CPU time and peak memory of whole processes (g++ -O2 -static, output discarded), SEED=$seed"
echo "ref is the reference, empty a program that does nothing, other the solution in FOLDER."
echo "ours/empty is better low, the other ratios high; - means no such program, or another answer."
printf '%-19s%-57s%s\n' '' "At the statement's limits" "At size $small_size"
# shellcheck disable=SC2059
printf "$row_format" \
  '' ours ours ref other ours/ ref/ other/ ours/ ref/ other/ \
  '' ms KiB KiB KiB empty ours ours empty ours ours
for manifest in "$root"/problems/*/problem.yaml; do
  name=$(basename "$(dirname "$manifest")")
  [[ " ${PROBLEMS:-$name} " == *" $name "* ]] || continue
  echo "$name"
  build "$name"
  while read -r shape size; do
    measure_shape "$name" "$shape" "$size"
  done < <(shapes "$name") >rows
  print_rows <rows
done
exit "$status"
