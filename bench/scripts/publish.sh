#!/usr/bin/env bash
# Times jury publish, and the page in Chromium, for 5,000 contestants x 120 cases and a program each.
# The argument is the number of rounds.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
cd "$scratch"
synthetic_contest . 5000 120 zip

# Each also hands in a program of 4 kB. Nine in ten are wrong at one of the 300 lines of a sample and of a secret case.
for folder in cases/squares/{sample,secret}; do
  mkdir --parents "$folder"
  echo 300 >"$folder/${folder##*/}.in"
  seq 300 | awk '{ print $1 * $1 }' >"$folder/${folder##*/}.ans"
done
python3 - <<'PYTHON'
import zipfile

unused = "".join(f"def multiple_{n}(x):\n    return {n} * x + 0\n\n" for n in range(100))
with zipfile.ZipFile("outputs.zip", "a") as hand_ins:
    for team in range(5000):
        main = f"for n in range(1, int(input()) + 1):\n    print(n * n + (n == {team % 10 * 30}))\n"
        hand_ins.writestr(f"team-{team}/squares.py", unused + main)
PYTHON
"$jury" grade outputs.zip --cases cases --time-limit 1 >/dev/null

publish() { "$jury" publish report.json --out site; }
publish_revealed() { "$jury" publish report.json --out revealed --reveal; }
publish_each() { "$jury" publish report.json --out each --each; }
publish_each_revealed() { "$jury" publish report.json --out each-revealed --each --reveal; }

race "${1:-3}" publish publish_revealed publish_each publish_each_revealed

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
