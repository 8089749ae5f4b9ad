#!/usr/bin/env bash
# Times `judge grade` on a class of 100, beside a shell loop on the same cores. The cache starts empty.
# With STUDENTS set, it times only the judge, on a class of that size.
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/.." && pwd)
rm -rf "$root/build/bench/class"
mkdir -p "$root/build/bench/class"
cd "$root/build/bench/class"
export PATH=$root/build/bin:$PATH XDG_CACHE_HOME=$PWD/.cache XDG_CONFIG_HOME=$PWD/.no-config

# Each problem has three ways to solve it. The last is wrong on some tests.
sum=('long long s = 0; for (int x : a) s += x; cout << s;'
  'cout << accumulate(a.begin(), a.end(), 0LL);'
  'unsigned s = 0; for (int i = 0; i < n; i++) s += a[i]; printf("%u", s);')
distinct=('set<int> s(a.begin(), a.end()); cout << s.size();'
  'sort(a.begin(), a.end()); cout << unique(a.begin(), a.end()) - a.begin();'
  'map<int, int> m; for (int x : a) m[x % 1000]++; cout << m.size();')
largest=('priority_queue<int> q; for (int x : a) q.push(x); cout << q.top();'
  'int m = 0; for (int x : a) m = max(m, x); cout << m;'
  'string m; for (int x : a) m = max(m, to_string(x)); cout << m;')

mkdir -p class/data/{sum,distinct,largest}
awk -v seed=$RANDOM 'BEGIN {
  srand(seed)
  for (test = 1; test <= 10; ++test) {
    n = 3 ^ test; text = "class/data/sum/" test ".in"; print n >text
    split("", seen); total = count = most = 0
    while (n--) {
      x = int(rand() * 2e6); print x >text; total += x
      if (!seen[x]++) ++count
      if (x > most) most = x
    }
    printf "%.0f\n", total >("class/data/sum/" test ".ans")
    print count >("class/data/distinct/" test ".ans"); print most >("class/data/largest/" test ".ans")
  }
}'
cp class/data/sum/*.in class/data/distinct && cp class/data/sum/*.in class/data/largest

for student in $(seq "${STUDENTS-100}"); do
  mkdir -p "class/source/s$student"
  for problem in sum distinct largest; do
    # No two programs are the same, so none shares another's build or results.
    printf '#include <bits/stdc++.h>\nusing namespace std;\nint student = %s;\nint main() {
  ios::sync_with_stdio(false); int n; cin >> n; vector<int> a(n); for (int& x : a) cin >> x;\n  %s\n}\n' \
      "$student" "$(way="${problem}[RANDOM % 3]" && echo "${!way}")" >"class/source/s$student/$problem.cpp"
  done
done
: "${sum[@]}" "${distinct[@]}" "${largest[@]}" # They are used by name.

cat >loop.sh <<'END'
program=$(mktemp -p .) score=0
g++ -O2 -o "$program" "$1" && for input in class/data/"$(basename "$1" .cpp)"/*.in; do
  timeout 2 "$program" <"$input" | diff -wq - "${input%.in}.ans" >/dev/null && score=$((score + 10))
done
rm "$program"
echo $score
END

timed() { /usr/bin/time -f "%e s, %M KiB: $1" "${@:2}"; }
timed "judge grade" judge grade class --csv scores.csv --html scores.html >/dev/null
timed "again, with nothing changed" judge grade class >/dev/null
echo "int again;" >>class/source/s1/sum.cpp
timed "again, with one new source" judge grade class >/dev/null
[[ -z ${STUDENTS-} ]] || exit 0
printf '%s\n' class/source/*/*.cpp | timed "shell loop" xargs -P "$(nproc)" -n 1 bash loop.sh >loop.txt
awk -F, 'FNR == NR { loop += $1; next } { ours += $NF } END { print "Points in all:", loop, "and", ours }' loop.txt scores.csv
