#!/usr/bin/env bash
# Grades right programs that take 70% of their limit beside neighbours that thrash memory, and fails unless all pass.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
export XDG_CACHE_HOME=$scratch/cache
cd "$scratch"
cores=$(nproc)

mkdir cases
for number in 1 2 3; do
  echo "$number" >"cases/$number.in"
  echo ok >"cases/$number.ans"
done

# program TEAM KIB STATEMENT REPEATS
program() {
  mkdir -p "teams/$1"
  cat >"teams/$1/main.c" <<C
#include <stdio.h>
#include <string.h>
enum { WORDS = $2 * 256 };
unsigned words[WORDS];
const char *team = "$1";
int main(void) {
  unsigned long place = 1;
  memset(words, 1, sizeof words);
  __asm__ volatile("" : : "r"(words) : "memory");
  for (long step = 0; step < $4; step++) { $3 }
  puts(place + words[place % WORDS] ? "ok" : "no");
}
C
}
walk='place = place * 6364136223846793005U + words[(place >> 33) % WORDS];'
stream='memset(words, step, sizeof words); __asm__ volatile("" : : "r"(words) : "memory");'

grade() { "$jury" grade teams --cases cases --layout '{contestant}' "$@" 2>/dev/null; }

# try NAME KIB STATEMENT REPEATS
try() {
  local name=$1 limit jobs
  shift
  rm -rf teams
  program right-0 "$@"
  grade --jobs 1 --time-limit 20 >/dev/null
  limit=$(grep -o '"cpuMillis":[0-9]*' report.json | cut -d: -f2 | sort -n | awk 'NR == 2 { print $1 / 700 }')
  for ((team = 0; team < 2 * cores; team++)); do
    rm -rf teams/right-0
    program "$team-right" "$@"
    program "$team-hungry" 200000 "$([[ $((team % 2)) == 0 ]] && echo "$stream" || echo "$walk")" 1000000000000
  done
  for jobs in "$cores" $((4 * cores)); do
    rm -rf "$XDG_CACHE_HOME"/jury/{programs,outputs}
    passed=$(grade --jobs "$jobs" --time-limit "$limit" | grep -c -E -- '-right +100 ' || true)
    echo "$name, a limit of $limit s, --jobs $jobs: $passed of $((2 * cores)) right programs pass their 3 cases"
    ((passed == 2 * cores))
  done
}

try "A walk through 4 MB" 4096 "$walk" 5000000
try "A walk through 64 MB" 65536 "$walk" 2500000
try "Streaming through 64 MB" 65536 "$stream" 150
