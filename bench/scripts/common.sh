#!/usr/bin/env bash
# What the whole-process benchmarks share. Source it.
set -euo pipefail
export LC_ALL=C.UTF-8

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jury=$root/jury
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Has one-program use the interpreter itself, as Jury does, and not a version manager's slow script.
find_python() {
  PYTHON=$(python3 -c 'import sys; print(sys.executable)')
  export PYTHON
}

# Builds the jars if they are stale, and leaves the launcher ready.
build() {
  local jar=$root/bench/target/benchmarks.jar
  if [[ ! -f $jar || -n $(find "$root"/*/src/main -newer "$jar") ]]; then
    (cd "$root" && mvn --batch-mode --quiet -Dquick --projects bench --also-make package) >&2
  fi
  "$jury" --version >/dev/null
}

# synthetic_contest FOLDER CONTESTANTS OUTPUTS_EACH [zip]
synthetic_contest() {
  java -cp "$root/bench/target/benchmarks.jar" jury.bench.SyntheticContest "$@"
}

# race ROUNDS FUNCTION...: runs the functions in turn, round after round, so that all meet the same
# machine. Prints each one's median and range, and leaves the median seconds in ${median[FUNCTION]}.
declare -A median
race() {
  local rounds=$1 name start
  shift
  for ((round = 0; round < rounds; round++)); do
    for name; do
      start=$EPOCHREALTIME
      "$name" >/dev/null 2>"$scratch/errors" || { cat "$scratch/errors" >&2 && exit 1; }
      echo "$start $EPOCHREALTIME" >>"$scratch/$name.times"
    done
  done
  for name; do
    mapfile -t times < <(awk '{ printf "%.3f\n", $2 - $1 }' "$scratch/$name.times" | sort -n)
    rm "$scratch/$name.times"
    median[$name]=${times[rounds / 2]}
    printf '%-24s %8s s  (%s to %s, %d runs)\n' "$name" "${median[$name]}" "${times[0]}" "${times[-1]}" "$rounds"
  done
}

# figure LABEL EXPRESSION
figure() {
  awk "BEGIN { printf \"%s: %.2f\n\", \"$1\", $2 }"
}
