#!/usr/bin/env bash
# Checks that the cases of 20 other seeds catch every wrong sample program.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
export XDG_CACHE_HOME=$scratch/cache

for seed in {2..21}; do
  "$jury" generate --out "$scratch/$seed" --seed "$seed" >/dev/null
  # The short limit only spares waiting for the programs that hang.
  "$jury" verify "$scratch/$seed" --time-limit 0.2 >"$scratch/sheet" || { cat "$scratch/sheet" && exit 1; }
  echo "seed $seed:" "$(grep 'as expected' "$scratch/sheet" | paste -sd ' ')"
done
