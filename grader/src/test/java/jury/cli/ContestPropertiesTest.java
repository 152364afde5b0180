package jury.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.testing.Outcome;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.text.Text;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What must hold for any contest, tried on seeded ones in every usual layout. */
class ContestPropertiesTest {
  private static final int CASES = 3;
  private static final List<String> NAMES =
      List.of(
          "ann", "bob", "cho", "Dan Li", "team-07", "2024001", "Ωmega", "队伍", "e_f", "group1",
          "group2");

  /** Where a contestant's outputs for a problem go. */
  private static final List<String> LAYOUTS =
      List.of(
          "NAME/PROBLEM",
          "NAME/work/A-PROBLEM",
          "PROBLEM/NAME",
          "export/NAME/PROBLEM",
          "submissions/PROBLEM/NAME",
          "ROOM/NAME/PROBLEM",
          "ROOM/PROBLEM/NAME",
          "NAME_7_assignsubmission_file/PROBLEM");

  private final Workspace work;
  private final Sums sums;

  ContestPropertiesTest(@TempDir Path root) {
    work = new Workspace(root);
    sums = new Sums(work).cases("cases/one", CASES).cases("cases/two", CASES);
  }

  static IntStream seeds() {
    return IntStream.range(0, 8 * LAYOUTS.size());
  }

  /**
   * Contestants arrive one by one. Their scores are known beforehand, so none depends on another.
   */
  @ParameterizedTest
  @MethodSource("seeds")
  void everybodyIsOnTheBoardWithTheirOwnScoreOrJuryAsks(int seed) throws IOException {
    Random random = new Random(seed);
    String layout = LAYOUTS.get(seed % LAYOUTS.size());
    List<String> names = new ArrayList<>(NAMES);
    Collections.shuffle(names, random);
    Map<String, String> expected = new TreeMap<>();
    for (String name : names.subList(0, 6)) {
      // Rooms of one are like teams with a folder inside, so the first two share a room.
      String place =
          layout
              .replace("NAME", name)
              .replace("ROOM", expected.size() < 2 || random.nextBoolean() ? "east" : "west");
      expected.put(name, handIn(place, random));
      if (expected.size() > 1) {
        Outcome outcome = work.grade();
        if (outcome.exit() == 2) {
          outcome.refused("--layout");
          assertThat(layout.contains("ROOM") || expected.size() < 4).as(outcome.err()).isTrue();
          work.grade("--layout", asPattern(layout)).exited(0);
        }
        assertThat(
                work.report().names().stream()
                    .collect(toMap(each -> each, each -> Text.number(work.report().score(each)))))
            .as(outcome.err())
            .isEqualTo(expected);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void flagsAndTheirContestFileGiveOneReport(int seed) {
    Random random = new Random(seed);
    String layout = LAYOUTS.get(seed % LAYOUTS.size());
    NAMES
        .subList(0, 4)
        .forEach(name -> handIn(layout.replace("NAME", name).replace("ROOM", "east"), random));
    if (random.nextBoolean()) {
      work.write("cases/pack/problem.yaml", "type: scoring");
      sums.cases("cases/pack/data/secret", 2);
    }
    List<String> options =
        new ArrayList<>(
            layout.contains("ROOM") ? List.of("--layout", asPattern(layout)) : List.of());
    Stream.of(
            "--only=either",
            "--time-limit=2",
            "--memory-limit=99",
            "--output-limit=2",
            "--validator-args=float_tolerance 2")
        .filter(option -> random.nextInt(3) == 0)
        .forEach(options::add);
    work.grade(options.toArray(String[]::new)).exited(0);
    String byFlags = work.read("report.json");
    options.addAll(0, List.of("init", "@subs", "--cases", "@cases", "--out", "@jury.yaml"));
    work.jury(options.toArray(String[]::new)).exited(0);
    sums.grade().exited(0);
    assertThat(work.read("report.json")).isEqualTo(byFlags);
  }

  /** Returns the score that the outputs earn. */
  private String handIn(String place, Random random) {
    int right = 0;
    for (String problem : List.of("one", "two")) {
      String pattern =
          "+"
              + random
                  .ints(CASES - 1, 0, 3)
                  .mapToObj(at -> "+- ".substring(at, at + 1))
                  .collect(joining());
      if (problem.equals("one") || random.nextBoolean()) {
        sums.outputs("subs/" + place.replace("PROBLEM", problem), pattern);
        right += pattern.replaceAll("[^+]", "").length();
      }
    }
    return Text.number(100.0 * right / CASES);
  }

  private static String asPattern(String layout) {
    return layout
        .replaceAll("NAME.*", "{contestant}")
        .replace("PROBLEM", "{problem}")
        .replace("ROOM", "{room}");
  }
}
