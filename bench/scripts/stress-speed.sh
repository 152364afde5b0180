#!/usr/bin/env bash
# Inputs a second of jury stress and of the usual shell loop, with a C++ generator, reference and program.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
cd "$scratch"
cp -r "$root"/examples/hardening/{gen.cpp,streak} .
cp streak/submissions/accepted/one-pass.cpp model.cpp
{ cat model.cpp && echo '// the program under test'; } >mine.cpp
for name in gen model mine; do
  g++ -O2 -w -o "$name" "$name.cpp"
  g++ -O2 -w -static -o "$name-static" "$name.cpp"
done
seconds=10

# shell_loop SUFFIX FIRST_SEED: prints how many inputs it tried.
shell_loop() {
  local end=$((${EPOCHREALTIME/./} + 1000000 * seconds)) seed
  for ((seed = $2; ${EPOCHREALTIME/./} < end; seed++)); do
    "./gen$1" "$seed" $((seed % 20 + 1)) >"in$2"
    "./model$1" <"in$2" >"answer$2"
    "./mine$1" <"in$2" >"output$2"
    cmp --silent "answer$2" "output$2" || exit 1
  done
  echo $((seed - $2))
}
usual_loop() { shell_loop "" 1; }
static_loop_on_each_core() {
  for ((core = 1; core <= $(nproc); core++)); do shell_loop -static "${core}000000" & done | awk '{ sum += $1 } END { print sum }'
}
stress() {
  "$jury" stress streak mine.cpp --generator gen.cpp --solution model.cpp --max-size 20 --budget "$seconds" "$@" 2>/dev/null |
    grep --only-matching --perl-regexp 'No failure on \K\d+'
}
stress_on_one_core() { stress --jobs 1; }

names=(usual_loop static_loop_on_each_core stress stress_on_one_core)
for _ in 1 2 3; do
  for name in "${names[@]}"; do "$name" >>"$name.counts"; done
done
for name in "${names[@]}"; do
  median[$name]=$(sort --numeric-sort "$name.counts" | sed -n 2p)
  figure "$name, inputs a second" "${median[$name]} / $seconds"
done
figure "stress over the usual loop" "${median[stress]} / ${median[usual_loop]}"
figure "the same with --jobs 1" "${median[stress_on_one_core]} / ${median[usual_loop]}"
figure "stress over a static loop on each core" "${median[stress]} / ${median[static_loop_on_each_core]}"
