#!/usr/bin/env bash
# Times whole contests, new to the cache, against a parallel shell loop that does the same work.
# Give the names of some contests to time only those.
# shellcheck source=bench/scripts/common.sh
source "$(dirname "$0")/common.sh"
build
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

# Grades the team in the folder $1, with the compiler and the flags that decide Jury's code.
cat >one-team <<'SH'
set -e
cd "$1"
built=$(mktemp -d)
if [ -f Main.java ]; then
  javac -d "$built" Main.java
  set -- java -XX:+UseSerialGC -cp "$built" Main
else
  g++ -std=gnu++20 -O2 -pipe -static -pthread -o "$built/main" sort.cpp
  set -- "$built/main"
fi
for input in ../../sort/*.in; do
  "$@" <"$input" >"$built/output"
  cmp "$built/output" "${input%.in}.ans"
done
rm -r "$built"
SH

loop() { printf '%s\n' "$contest"/teams/* | xargs -P "$cores" -n 1 sh one-team; }
grade() {
  rm -rf "$XDG_CACHE_HOME"/jury/{programs,outputs}
  "$jury" grade "$contest/teams" --cases "$contest/sort" --time-limit 10 --fail-on-reject "$@"
}

(($#)) || set -- cpp java large large-lean huge
for contest; do
  case $contest in
    cpp) cases cpp 20 100 && sorter bits/stdc++.h | programs cpp 16 sort.cpp ;;
    java) cases java 20 100 && java_sorter | programs java 8 Main.java ;;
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
  race 5 loop grade
  figure "$contest: loop / grade" "${median[loop]} / ${median[grade]}"
done
