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

# A whole browser process: it starts, draws the scoreboard, prints the page and exits.
browse() {
  local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync "--user-data-dir=$(mktemp -d -p "$scratch")")
  [[ $EUID != 0 ]] || flags+=(--no-sandbox)
  chromium "${flags[@]}" --dump-dom "file://$scratch/$1/index.html" >dom.html
  grep -q '1–100 of 5,000 contestants' dom.html
}
open_page() { browse site; }
open_revealed_page() { browse revealed; }

race 3 publish publish_revealed open_page open_revealed_page
wc --bytes site/* revealed/*
