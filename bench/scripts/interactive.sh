#!/usr/bin/env bash
# Times 100,000 exchanges between a program and its interactor, against the two joined by bare pipes.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
export XDG_CACHE_HOME=$scratch/cache
cd "$scratch"

mkdir -p teams/team one many
cat >teams/team/echo.c <<'C'
#include <stdio.h>
int main(void) {
  for (int number; scanf("%d", &number) == 1 && number > 0; fflush(stdout)) printf("%d\n", number);
}
C
cat >interactor.c <<'C'
#include <stdio.h>
int main(int count, char **arguments) {
  int left, heard;
  if (count < 2 || fscanf(fopen(arguments[1], "r"), "%d", &left) != 1) return 1;
  for (; left > 0; left--) {
    printf("%d\n", left);
    fflush(stdout);
    if (scanf("%d", &heard) != 1 || heard != left) return 43;
  }
  puts("0");
  return 42;
}
C
gcc -O2 -static -o program teams/team/echo.c
gcc -O2 -static -o interactor interactor.c
mkfifo back
echo 1 >one/1.in
echo 100001 >many/1.in
for cases in one many; do
  cat >"$cases.yaml" <<YAML
submissions: teams
problems:
  echo: {folder: $cases, time: 10, interactor: {source: interactor.c, protocol: icpc}}
YAML
done

# The builds stay in the cache, and the runs do not.
grade() {
  [[ ! -d cache ]] || find cache/jury/programs -type f ! -name build -delete
  "$jury" grade "$1.yaml" --fail-on-reject
}
grade_one() { grade one; }
grade_many() { grade many; }
# shellcheck disable=SC2094 # a named pipe closes the circle
bare_pipes() { { ./interactor many/1.in <back || (($? == 42)); } | ./program >back; }

grade_one >/dev/null 2>&1
race 7 grade_one grade_many bare_pipes
figure "100,000 further exchanges / bare pipes" "(${median[grade_many]} - ${median[grade_one]}) / ${median[bare_pipes]}"
figure "the whole grading / bare pipes" "${median[grade_many]} / ${median[bare_pipes]}"
