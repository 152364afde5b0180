#!/usr/bin/env bash
# Times confined runs against a bare shell loop, and an unchanged regrade against the first grading.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
export XDG_CACHE_HOME=$scratch/cache
cd "$scratch"

mkdir -p trivial/team
cat >trivial/team/pots.cpp <<'CPP'
#include <cstdio>
int main() {
  int a, b, c;
  if (scanf("%d %d %d", &a, &b, &c) == 3) puts("impossible");
}
CPP
g++ -O2 -static -o program trivial/team/pots.cpp # linked as Jury links it
"$jury" generate pots --out few --seed 1 --count 2 >/dev/null
"$jury" generate pots --out many --seed 1 --count 2002 >/dev/null

grade_2() { "$jury" grade trivial --cases few --jobs 1 --no-cache; }
grade_2002() { "$jury" grade trivial --cases many --jobs 1 --no-cache; }
shell_loop_2001() { for input in many/pots/data/secret/*.in; do ./program <"$input"; done; }

landlock_2() { JURY_CONFINEMENT=landlock grade_2; }
landlock_2002() { JURY_CONFINEMENT=landlock grade_2002; }

race 7 grade_2 grade_2002 shell_loop_2001 landlock_2 landlock_2002
further="(${median[grade_2002]} - ${median[grade_2]}) / 2000"
figure "ms for each further run and check" "1000 * $further"
figure "that / a bare start" "$further / (${median[shell_loop_2001]} / 2001)"

figure "the same under Landlock / under bubblewrap" "(${median[landlock_2002]} - ${median[landlock_2]}) / 2000 / ($further)"

# Twenty distinct programs, taken in turn from the example contest.
mapfile -t sources < <(find "$root/examples/contest/programs" -type f | sort)
for ((team = 0; team < 20; team++)); do
  source=${sources[team % ${#sources[@]}]}
  mkdir -p "twenty/$team"
  { cat "$source" && printf '%*s\n' "$team" ''; } >"twenty/$team/$(basename "$source")"
done
regrade() { "$jury" grade twenty --cases "$root/cases"; }
first_grade() { rm -rf "$XDG_CACHE_HOME" && regrade; }

race 3 first_grade regrade
figure "first_grade / regrade" "${median[first_grade]} / ${median[regrade]}"
