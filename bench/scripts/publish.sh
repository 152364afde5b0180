#!/usr/bin/env bash
# Times jury publish, and the page in Chromium, for 5,000 contestants x 120 cases.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
cd "$scratch"
synthetic_contest . 5000 120 zip
"$jury" grade outputs.zip --cases cases >/dev/null

publish() { "$jury" publish report.json --out site; }
publish_revealed() { "$jury" publish report.json --out revealed --reveal; }
publish_each() { "$jury" publish report.json --out each --each; }
publish_each_revealed() { "$jury" publish report.json --out each-revealed --each --reveal; }

race 3 publish publish_revealed publish_each publish_each_revealed

flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync "--user-data-dir=$scratch/profile")
[[ $EUID != 0 ]] || flags+=(--no-sandbox)
for folder in site revealed; do
  for _ in 1 2 3; do
    chromium "${flags[@]}" --dump-dom "file://$scratch/$folder/index.html" >dom.html 2>/dev/null
    grep --quiet '1–100 of 5,000 contestants' dom.html
    echo "$folder: the scoreboard is drawn after $(grep -oP 'data-ready-millis="\K\d+' dom.html) ms"
  done
done
wc --bytes site/* revealed/*
du --summarize --apparent-size --si each/contestants each-revealed/contestants
