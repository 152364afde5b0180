#!/usr/bin/env bash
# Times whole contests, new to the cache, against a parallel shell loop that does the same work.
# Give the names of some contests to time only those.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
find_python
export XDG_CACHE_HOME=$scratch/cache
cd "$scratch"
cores=$(nproc)

# cases CONTEST COUNT NUMBERS: each case is so many numbers, to be sorted.
cases() {
  mkdir -p "$1/sort"
  for ((number = 1; number <= $2; number++)); do
    awk -v count="$3" -v seed="$number" \
      'BEGIN { srand(seed); print count; while (count--) print 100000 + int(rand() * 900000) }' >"$1/sort/$number.in"
    tail -n +2 "$1/sort/$number.in" | sort -n >"$1/sort/$number.ans"
  done
}

# programs CONTEST COUNT FILE: copies of the source on standard input, each with its own TEAM.
programs() {
  local source
  source=$(cat)
  for ((team = 1; team <= $2; team++)); do
    mkdir -p "$1/teams/team$team"
    echo "${source//TEAM/$team}" >"$1/teams/team$team/$3"
  done
}

# sorter HEADER...
sorter() {
  printf '#include <%s>\n' "$@"
  cat <<'CPP'
using namespace std;
int main(int arguments, char **) {
  ios::sync_with_stdio(false);
  int count;
  cin >> count;
  vector<int> numbers(count);
  for (int &number : numbers) cin >> number;
  sort(numbers.begin(), numbers.end());
  for (int number : numbers) cout << number << '\n';
  return arguments > 1 ? TEAM : 0;
}
CPP
}

java_sorter() {
  cat <<'JAVA'
import java.util.*;

public class Main {
  static final int OWN_NUMBER = TEAM;

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int[] numbers = new int[in.nextInt()];
    for (int at = 0; at < numbers.length; at++) numbers[at] = in.nextInt();
    Arrays.sort(numbers);
    StringBuilder out = new StringBuilder();
    for (int number : numbers) out.append(number).append('\n');
    System.out.print(out);
  }
}
JAVA
}

python_sorter() {
  cat <<'PYTHON'
import sys

OWN_NUMBER = TEAM
print(*sorted(map(int, sys.stdin.read().split()[1:])), sep="\n")
PYTHON
}

loop() {
  printf "%s $PWD/$contest/sort 10\n" "$PWD/$contest"/teams/*/* | xargs -P "$cores" -L 1 "$root/bench/scripts/one-program" >verdicts
  ! grep --invert-match --max-count=1 ' AC$' verdicts >&2
}
grade() {
  rm -rf "$XDG_CACHE_HOME"/jury/{programs,outputs}
  "$jury" grade "$contest/teams" --cases "$contest/sort" --time-limit 10 --fail-on-reject "$@"
}

(($#)) || set -- cpp java python broken large large-lean huge
for contest; do
  case $contest in
    cpp) cases cpp 20 100 && sorter bits/stdc++.h | programs cpp 16 sort.cpp ;;
    java) cases java 20 100 && java_sorter | programs java 8 Main.java ;;
    python) cases python 20 100 && python_sorter | programs python 40 sort.py ;;
    broken)
      cases one 20 100 && sorter bits/stdc++.h | programs one 1 sort.cpp
      cases broken 20 100 && sorter bits/stdc++.h | sed 's/cin >> count;/cin >> count/' | programs broken 1 sort.cpp
      right() { contest=one grade; }
      syntax_error() { grade || grep --quiet compile_error report.json; }
      right >/dev/null 2>&1
      race 9 right syntax_error
      figure "syntax_error / right" "${median[syntax_error]} / ${median[right]}"
      continue
      ;;
    large) cases large 10 1000000 && sorter bits/stdc++.h | programs large 4 sort.cpp ;;
    large-lean) cases large-lean 10 1000000 && sorter algorithm iostream vector | programs large-lean 4 sort.cpp ;;
    huge)
      cases huge 2 14300000 && sorter bits/stdc++.h | programs huge 8 sort.cpp
      JURY_OPTS=-Xmx256m grade --jobs 8 >/dev/null 2>&1
      echo "huge: 8 programs on cases of 100 MB were all accepted, with --jobs 8 in a 256 MiB heap"
      continue
      ;;
  esac
  grade >/dev/null 2>&1 # prepares the toolchain
  race "${ROUNDS:-5}" loop grade
  figure "$contest: loop / grade" "${median[loop]} / ${median[grade]}"
done
