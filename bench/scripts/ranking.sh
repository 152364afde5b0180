#!/usr/bin/env bash
# Whether jury bench can be trusted.
#   ranking.sh trials [N]   how often two copies share a rank, and a tenth more work is behind both
#   ranking.sh hyperfine    its ratios beside hyperfine's
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
jury=${JURY:-$jury}
find_python
cd "$scratch"

# The problem is to print the median of 20,000 numbers.
mkdir median
"$PYTHON" - <<'END'
import random
numbers = random.Random(1).sample(range(10**9), 20000)
print(len(numbers), *numbers, file=open("median/1.in", "w"))
print(sorted(numbers)[10000], file=open("median/1.ans", "w"))
END

# program NAME TIMES: it parses and sorts the input so many times.
program() {
  cat >"$1.c" <<END
#include <stdio.h>
#include <stdlib.h>
char text[1 << 18];
long numbers[20000], n;
int order(const void *a, const void *b) { return (*(long *)a > *(long *)b) - (*(long *)a < *(long *)b); }
int main(void) {
  fread(text, 1, sizeof text - 1, stdin);
  for (int time = 0; time < $2; time++) {
    char *next;
    n = strtol(text, &next, 10);
    for (int at = 0; at < n; at++) numbers[at] = strtol(next, &next, 10);
    qsort(numbers, n, sizeof *numbers, order);
  }
  printf("%ld\n", numbers[n / 2]);
}
END
}
program first 10
program copy 10
program more 11
program double 20
echo 'n, *numbers = map(int, input().split()); print(sorted(numbers)[n // 2])' >script.py

trials() {
  for ((trial = 0; trial < $1; trial++)); do
    "$jury" bench median first.c copy.c more.c --budget 3 |
      awk '$2 ~ /\.c$/ { rank[$2] = $1; row[$2] = $3 " ± " $5 } / rounds with / { rounds = $(NF - 5) }
        END {
          print (rank["first.c"] == rank["copy.c"] ? "shared" : "apart"),
            (rank["more.c"] > rank["first.c"] && rank["more.c"] > rank["copy.c"] ? "behind" : "level"),
            rounds " rounds:", row["first.c"] ",", row["copy.c"] ",", row["more.c"], "ms"
        }'
  done | tee trials.txt
  echo "The copies share a rank in $(grep -c shared trials.txt) of $1; a tenth more is behind in $(grep -c behind trials.txt)."
}

# hyperfine runs one command after another, so it is called 20 times. Each call gives one sample.
against_hyperfine() {
  for name in first more double; do gcc -O2 -static -w -o $name $name.c; done
  "$jury" bench median first.c more.c double.c script.py --budget 10 --out jury.json
  for ((call = 0; call < 20; call++)); do
    hyperfine --warmup 1 --runs 3 --export-json "hyperfine-$call.json" \
      {./first,./more,./double,"$PYTHON -B -s script.py"}' <median/1.in' &>/dev/null
  done
  "$PYTHON" - <<'END'
import glob, json, math, statistics
T = 3.883  # Student's, for 99.9% and 20 samples
names = ["first.c", "more.c", "double.c", "script.py"]
jury = {each["params"]["program"]: (each["primaryMetric"]["score"], each["primaryMetric"]["scoreError"])
        for each in json.load(open("jury.json"))}
calls = [json.load(open(file))["results"] for file in glob.glob("hyperfine-*.json")]
hyperfine = {}
for name, results in zip(names, zip(*calls)):
    times = [each["user"] + each["system"] for each in results]
    hyperfine[name] = statistics.mean(times), T * statistics.stdev(times) / math.sqrt(len(times))

def ratio(times, name):
    (top, top_error), (bottom, bottom_error) = times[name], times["first.c"]
    return top / bottom, top / bottom * math.hypot(top_error / top, bottom_error / bottom)

for name in names[1:]:
    (ours, our_error), (theirs, their_error) = ratio(jury, name), ratio(hyperfine, name)
    verdict = "agree" if abs(ours - theirs) <= our_error + their_error else "DISAGREE"
    print(f"{name} / first.c: jury {ours:.3f} ± {our_error:.3f}, hyperfine {theirs:.3f} ± {their_error:.3f}: {verdict}")
END
}

case ${1:-} in
  trials) trials "${2:-20}" ;;
  hyperfine) against_hyperfine ;;
  *) echo "usage: $0 trials [N] | hyperfine" >&2 && exit 2 ;;
esac
