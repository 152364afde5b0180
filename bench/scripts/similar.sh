#!/usr/bin/env bash
# Times jury similar in a heap of 512 MiB, for 2,000 programs of one problem: all different, and with 600 equal.
# The argument is the number of rounds.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
cd "$scratch"
mkdir --parents cases/sum
echo 1 | tee cases/sum/1.{in,ans} >/dev/null

# Each has 100 statements: 30 of a template that all share, and 70 of its own.
python3 - <<'PYTHON'
import pathlib, random

def statements(seed, count):
    choose = random.Random(seed).choice
    operand = lambda: choose(["a", "b", "c", "t[a]", "t[b]", str(choose(range(50)))])
    value = lambda: f"{operand()} {choose('+-*^&')} {operand()}"
    start = lambda: choose(["", f"if ({value()} < {operand()}) ", "for (int i = 0; i < c; i++) "])
    return "".join(f"  {start()}{choose('abc')} += {value()};\n" for _ in range(count))

for field, equal in ("different", 0), ("equal", 600):
    for team in range(2000):
        body = statements(-9999, 30) + statements(max(team, equal - 1), 70)
        path = pathlib.Path(field, f"team-{team}", "sum.cpp")
        path.parent.mkdir(parents=True)
        path.write_text(f"#include <iostream>\nint a, b, c, t[99];\nint main() {{\n{body}  std::cout << a + b + c;\n}}\n")
PYTHON

export JURY_OPTS=-Xmx512m
different() { "$jury" similar different --cases cases --out out; }
equal() { "$jury" similar equal --cases cases --out out; }
equal_all_pairs() { "$jury" similar equal --cases cases --out out --all; }

race "${1:-3}" different equal equal_all_pairs
