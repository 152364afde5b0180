#!/usr/bin/env bash
# Times whole commands on saved outputs: jury grade on 1,000 contestants x 100 outputs, and jury check.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
cd "$scratch"
synthetic_contest . 1000 100
sync

grade() { "$jury" grade outputs --cases cases; }
find_and_cat() { find outputs -type f -exec cat {} +; }
race 9 grade find_and_cat
figure "grade / find_and_cat" "${median[grade]} / ${median[find_and_cat]}"

# The usual way: a static C++ checker, started once for each output, from one loop on each core.
g++ -O2 -static -o pots-checker "$root/grader/src/main/resources/jury/pots/export/output_validators/replay/replay.cpp"
g++ -O2 -static -o ttwo-checker -x c++ - <<'CPP'
#include <fstream>
#include <iostream>
int main(int, char **argv) {
  std::string answer, given, extra;
  std::ifstream(argv[2]) >> answer;
  return std::cin >> given && given == answer && !(std::cin >> extra) ? 42 : 43;
}
CPP
find outputs -type f >outputs.list
split --number="r/$(nproc)" outputs.list share-
check_share() {
  local output name stem
  mkdir -p "feedback-$1"
  while read -r output; do
    name=${output##*/}
    stem=cases/${name%-*}/data/secret/${name%.out}
    [[ $name != *-000.out ]] || stem=${stem/secret/sample}
    "./${name%-*}-checker" "$stem.in" "$stem.ans" "feedback-$1" <"$output" || [[ $? == 4[23] ]]
  done <"$1"
}
checker_for_each() {
  local share loops=()
  for share in share-*; do
    check_share "$share" &
    loops+=($!)
  done
  for share in "${loops[@]}"; do wait "$share"; done
}
race 3 grade checker_for_each
figure "checker_for_each / grade" "${median[checker_for_each]} / ${median[grade]}"

echo 'class Empty { public static void main(String[] args) {} }' >Empty.java
javac Empty.java
check() { "$jury" check pots cases/pots/data/sample/pots-000.in cases/pots/data/sample/pots-000.ans; }
empty_java() { java Empty; }
race 41 check empty_java
figure "check / empty_java" "${median[check]} / ${median[empty_java]}"
