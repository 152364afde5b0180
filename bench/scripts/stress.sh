#!/usr/bin/env bash
# Checks that jury stress, with its default budget, breaks every wrong sample program and no right one.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"

for problem in pots ttwo; do
  for program in "$root/cases/$problem"/submissions/*/*; do
    expected=1 status=0 start=$SECONDS
    [[ $program != */accepted/* ]] || expected=0
    "$jury" stress "$problem" "$program" >"$scratch/result" 2>&1 || status=$?
    echo "$((SECONDS - start)) s  $problem/${program#*/submissions/}: $(head -n 1 "$scratch/result")"
    [[ $status == "$expected" ]] || { cat "$scratch/result" && exit 1; }
  done
done
