#!/usr/bin/env bash
# Times the judge, with all limits and confinement on, beside a bare spawn-and-compare loop.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$root/build/bench/judge"
cd "$root/build/bench/judge"
export PATH=$root/build/bin:$PATH XDG_CACHE_HOME=$PWD/cache XDG_CONFIG_HOME=$PWD/no-config

# program NAME BODY: writes NAME.cpp and builds it.
program() {
  printf '#include <cstdio>\n#include <unistd.h>\nint main(int, char** argv) { %s }\n' "$2" >"$1.cpp"
  g++ -O2 -static -w -o "$1" "$1.cpp"
}

# tiny_tests COUNT: fills the folder tinyCOUNT.
tiny_tests() {
  mkdir -p "tiny$1"
  awk -v count="$1" -v seed=$RANDOM 'BEGIN {
    srand(seed)
    for (i = 1; i <= count; ++i) {
      base = "tiny" count "/" i; a = int(rand() * 1e6)
      print a, i >(base ".in"); print a + i >(base ".ans"); close(base ".in"); close(base ".ans")
    }
  }'
}

# large_test FOLDER INPUT_FORMAT ANSWER_FORMAT LINES: the same random numbers, printed in two ways.
large_test() {
  mkdir -p "$1"
  awk -v folder="$1" -v input="$2\n" -v answer="$3\n" -v lines="$4" -v seed=$RANDOM 'BEGIN {
    srand(seed)
    while (lines--) { x = rand() * 1e6; printf input, x >(folder "/1.in"); printf answer, x >(folder "/1.ans") }
  }'
}

# row LABEL ROUNDS RUNS BASELINE OURS [HYPERFINE_OPTION...]: the two take turns, so that a busy moment
# slows them alike. Prints the medians of the wall times and of their ratio.
row() {
  local label=$1 rounds=$2 runs=$3 baseline=$4 ours=$5 column
  shift 5
  for (( ; rounds > 0; --rounds)); do
    hyperfine --shell none --style none --runs "$runs" --export-csv times.csv "$@" "$baseline" "$ours" \
      2>hyperfine.log || { cat hyperfine.log >&2; exit 2; }
    awk -F, 'NR == 2 { base = $4 } NR == 3 { print base * 1000, $4 * 1000, $4 / base }' times.csv
  done >rounds
  printf '%-46s' "$label"
  for column in 1 2 3; do
    cut -d ' ' -f $column rounds | sort -g | awk '{ v[NR] = $1 } END { printf "%11.2f", v[int((NR + 1) / 2)] }'
  done
  echo
}

g++ -O2 -static -o floor "$root/bench/floor.cpp"
program sum 'long a, b; scanf("%ld %ld", &a, &b); printf("%ld\n", a + b);'
program copy 'static char b[1 << 16]; for (long n; (n = read(0, b, sizeof b)) > 0;) write(1, b, n);'
program pair 'printf("%s %s\n", argv[1], argv[2]);'
for count in 1 500 50000; do tiny_tests $count; done
large_test same %d %d 2900000
large_test spaced '%d ' %d 2900000
large_test decimals %.7f %.6f 1400000
cat >whole.txt <<'EOF'
#include <bits/stdc++.h>
using namespace std;
int main() { vector<long> v(2); cin >> v[0] >> v[1]; sort(v.begin(), v.end()); cout << v[0] + v[1]; }
EOF
edit="sh -c '(cat whole.txt; date +//%s%N) >edited.cpp'"
eval "$edit"
sync
for source in sum.cpp edited.cpp; do judge run $source --tests tiny1 >/dev/null; done
judge run copy.cpp --tests same >/dev/null

printf '%-46s%11s%11s%11s\n' "Wall time" "floor ms" "judge ms" ratio
row "500 tiny tests, one job" 9 1 "./floor sum tiny500 500" "judge run sum.cpp --tests tiny500 -j1"
row "500 tiny tests, $(nproc) jobs" 9 1 "./floor sum tiny500 500" "judge run sum.cpp --tests tiny500"
row "50,000 tiny tests, one job" 1 1 "./floor sum tiny50000 50000" "judge run sum.cpp --tests tiny50000 -j1"
row "One test, start to exit" 15 20 "./floor sum tiny1 1" "judge run sum.cpp --tests tiny1"
row "A 20 MB output" 15 5 "./floor copy same 1" "judge run copy.cpp --tests same"
row "20 MB, spaced unlike the answer" 9 3 "./floor copy same 1" "judge run copy.cpp --tests spaced"
row "20 MB of decimals, all within a tolerance" 5 3 "./floor copy same 1" \
  "judge run copy.cpp --tests decimals --tolerance 1e-6"
row "Edit to verdict (the floor is a plain g++ -O2)" 15 1 "g++ -O2 edited.cpp -o edited" \
  "judge run edited.cpp --tests tiny1" --prepare "$edit"

mkdir -p wrong && echo 1 2 >wrong/1.in && echo 4 >wrong/1.ans
judge run edited.cpp --tests wrong >/dev/null || true
row "Explain a WA (the floor is a plain g++ -O2)" 9 1 "g++ -O2 edited.cpp -o edited" \
  "judge run edited.cpp --tests wrong" --ignore-failure \
  --prepare "sh -c '(cat whole.txt; date +//%s%N) >edited.cpp; judge run edited.cpp --tests tiny1'"

echo
echo 'print(sum(map(int, input().split())))' >sum.py
echo 'a: 1..1e9  b: 1..1e9' >sum.spec
for options in "--reference sum.cpp" "--reference sum.py" "--reference sum.cpp --generator pair.cpp"; do
  printf 'stress %s: ' "$options"
  # shellcheck disable=SC2086 # They are several words.
  judge stress sum.cpp $options --for 3s 2>/dev/null | sed -n 's/^No failure: //p'
done

echo
for command in "judge run" "judge verify" "judge bundle delivery --for csp" "$root/scripts/judge.sh"; do
  hyperfine --shell none --style none --warmup 1 --runs 2 --export-csv times.csv "$command" 2>hyperfine.log
  awk -F, -v label="${command#"$root/"}, a second time" 'NR == 2 { printf "%-57s%11.0f ms\n", label, $4 * 1000 }' times.csv
done
