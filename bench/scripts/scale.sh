#!/usr/bin/env bash
# Grades 1,000 and 10,000 contestants x 100 outputs in a 256 MiB heap, from a folder and from a zip,
# and runs publish, compare and merge on the reports. Then it takes the 10,000 through two rounds.
# It needs about 5 GB of scratch space.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
export JURY_OPTS=-Xmx256m
cd "$scratch"

for size in 1000 10000; do
  synthetic_contest "$size" "$size" 100
  synthetic_contest "$size" "$size" 100 zip
  for shard in 1 2; do
    "$jury" grade "$size/outputs" --cases "$size/cases" --shard "$shard/2" --report "$size/$shard.json" >/dev/null 2>&1
  done
done
sync

folder() { "$jury" grade "$1/outputs" --cases "$1/cases" --report "$1/folder.json"; }
zipped() { "$jury" grade "$1/outputs.zip" --cases "$1/cases" --report "$1/zip.json"; }
publish() { "$jury" publish "$1/folder.json" --out "$1/site" --reveal; }
compare() { "$jury" compare "$1/folder.json" "$1/zip.json"; }
merge() { "$jury" merge "$1/1.json" "$1/2.json" --report "$1/merged.json"; }

small() { "$work" 1000; }
large() { "$work" 10000; }
for work in folder zipped publish compare merge; do
  # A round that is not timed fills the page cache, and lets the disk finish noting access times.
  { small && large && sync; } >/dev/null 2>&1
  race 5 small large
  figure "$work, 10,000 / 1,000" "${median[large]} / ${median[small]}"
done
cmp 10000/folder.json 10000/zip.json
cmp 10000/folder.json 10000/merged.json
echo "The folder, the zip and the merged shards give the same bytes."

for day in day1 day2; do
  cat >"10000/$day.yaml" <<END
submissions: outputs.zip
problems: {pots: {folder: cases/pots}, ttwo: {folder: cases/ttwo}}
END
done
echo 'rounds: {day1: day1.yaml, day2: day2.yaml}' >10000/rounds.yaml
grade_rounds() { "$jury" grade 10000/rounds.yaml --report 10000/rounds.json; }
publish_rounds() { "$jury" publish 10000/rounds.json --out 10000/rounds-site --reveal; }
race 1 grade_rounds publish_rounds
