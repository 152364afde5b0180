#!/usr/bin/env bash
# Times the whole of jury grade on 1,000 contestants x 100 outputs, against only reading the files.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
synthetic_contest "$scratch" 1000 100
sync

grade() { "$jury" grade "$scratch/outputs" --cases "$scratch/cases" --report "$scratch/report.json"; }
find_and_cat() { find "$scratch/outputs" -type f -exec cat {} +; }

race 9 grade find_and_cat
figure "grade / find_and_cat" "${median[grade]} / ${median[find_and_cat]}"
