#!/usr/bin/env bash
# Times a field with slow, crashing and broken programs in it, new to the cache, against a parallel shell loop.
#
#   field.sh                                    A field of our own, in a real contest's proportions.
#   field.sh SUBMISSIONS CASES [ARGUMENT...]    Any contest on standard streams whose cases lie in CASES/PROBLEM/ as X.in, with
#                                               X.ans or X.out. Give jury grade's arguments if they are not SUBMISSIONS --cases CASES.
#
# ROUNDS is the number of rounds; by default 1, since a round takes minutes. The report is left in field-report.json.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
find_python
export XDG_CACHE_HOME=$scratch/cache
report=$PWD/field-report.json

# Each case asks how many pairs of its numbers are out of order. Two cases in ten are small enough to try every pair.
own_cases() {
  mkdir -p "$1"
  program fast 0 | g++ -O2 -x c++ -o "$scratch/reference" -
  for number in {1..10}; do
    awk -v count=$((number > 2 ? 200000 : 1000)) -v seed="$number" \
      'BEGIN { srand(seed); print count; while (count--) print 1 + int(rand() * 1000000) }' >"$1/$number.in"
    "$scratch/reference" <"$1/$number.in" >"$1/$number.ans"
  done
}

# program KIND TEAM
program() {
  local count='for (int at = numbers[next] + 1; at < SIZE; at += at & -at) pairs += tree[at];
    for (int at = numbers[next]; at > 0; at -= at & -at) tree[at]++;' check=''
  case $1 in
    slow) count='for (int earlier = 0; earlier < next; earlier++) pairs += numbers[earlier] > numbers[next];' ;;
    wrong) check='pairs = int(pairs);' ;;
    crashing) check='pairs += numbers.at(1000) - numbers.at(1000);' ;;
    broken) check='pairs += undeclared;' ;;
  esac
  cat <<CPP
#include <bits/stdc++.h>
using namespace std;
const int SIZE = 1 << 20;
int tree[SIZE];
int main(int arguments, char **) {
  int count;
  cin >> count;
  vector<int> numbers(count);
  long long pairs = 0;
  for (int next = 0; next < count; next++) {
    cin >> numbers[next];
    $count
  }
  $check
  cout << pairs << endl;
  return arguments > 1 ? $2 : 0;
}
CPP
}

if (($# == 0)); then
  set -- "$scratch/field" "$scratch/cases"
  own_cases "$2/pairs"
  for share in wrong:26 slow:6 crashing:3 fast:3 broken:2; do
    for ((team = 1; team <= ${share#*:}; team++)); do
      mkdir -p "$1/team-$team-${share%:*}"
      program "${share%:*}" "$team" >"$1/team-$team-${share%:*}/pairs.cpp"
    done
  done
fi
submissions=$(realpath "$1") cases=$(realpath "$2")
shift 2
(($#)) || set -- "$submissions" --cases "$cases"
arguments=("$@")

# The toolchain is prepared beforehand.
mkdir -p "$scratch"/first/{cases,team}
echo 0 | tee "$scratch"/first/cases/1.{in,ans} >/dev/null
program fast 0 >"$scratch/first/team/first.cpp"
"$jury" grade "$scratch/first/team" --cases "$scratch/first/cases" --report "$scratch/first.json" >/dev/null 2>&1

grade() {
  rm -rf "$XDG_CACHE_HOME"/jury/{programs,outputs}
  "$jury" grade "${arguments[@]}" --report "$report"
}

# The loop takes the programs that Jury has found, with their limits.
loop() {
  "$PYTHON" - "$report" "$submissions" "$cases" <<'PYTHON' | xargs --null -P "$(nproc)" -n 3 "$root/bench/scripts/one-program"
import json, sys

report = json.load(open(sys.argv[1]))
for contestant in report["contestants"]:
    for problem, graded in zip(report["problems"], contestant["problems"]):
        if "program" in graded:
            millis = graded["program"].get("timeLimitMillis", problem["rules"]["timeMillis"])
            print(f"{sys.argv[2]}/{graded['program']['path']}", f"{sys.argv[3]}/{problem['id']}", millis / 1000, sep="\0", end="\0")
PYTHON
}

race "${ROUNDS:-1}" grade loop
figure "loop / grade" "${median[loop]} / ${median[grade]}"
