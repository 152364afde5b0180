package jury.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import jury.config.Values;
import jury.contest.Contest;
import jury.intake.detect.RosterLookup;
import jury.intake.handin.HandIn;
import jury.intake.handin.Timetable;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.problem.SettledProblem;
import jury.problem.SubmissionKind;
import jury.testing.Sums;
import jury.testing.Workspace;
import jury.testing.Zip;
import jury.text.AmbiguityException;
import jury.text.Text;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Generated fields, some of whose contestants keep a copy further down. */
class LayoutPropertiesTest {
  private static final int FIELDS = 20;
  private static final Map<String, String> ASKS = Map.of();
  private static final List<String> NAMES = List.of("ann", "bob", "cho", "dan", "eve", "fay");
  private static final List<String> WORDS =
      Text.split(
          "python BruteSolve src outputs tests secret data late room1 old new v2 day1 try2 main"
              + " solution gen lib submissions teams group1 venv build 007 队伍",
          ' ');

  private final Workspace work;

  LayoutPropertiesTest(@TempDir Path root) {
    work = new Workspace(root);
    new Sums(work).cases("one/sum/secret", 1).cases("two/sum", 1).cases("two/mul", 1);
  }

  /** In a shape, @ is the contestant, # their number and % the problem. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "@/%.py",
        "@/%/main.py",
        "@/work/%/1.out",
        "all/@/%/%.py",
        "x/y/%/@/a.py",
        "%/@/1.out",
        "%/@.py",
        "@_%.py",
        "%-@.py",
        "@.py",
        "all/@.py",
        "@_#_assignsubmission_file/%.py",
        "all/@_#_70#_%.py",
        "hw1-submissions/hw1-@/%.py"
      })
  void neitherNamesNorOrderChangeWhoOwnsEachFile(String shape) throws IOException {
    PathIndex oneProblem = index("one");
    PathIndex twoProblems = index("two");
    int answered = 0;
    for (int seed = 0; seed < FIELDS; seed++) {
      Random random = new Random(31L * seed + shape.hashCode());
      PathIndex cases = shape.contains("%") && random.nextBoolean() ? twoProblems : oneProblem;
      Map<String, String> field = field(shape, NAMES, cases, new Random(seed));
      assertThat(owners(field, cases, random)).isEqualTo(field);

      List<String> names = new ArrayList<>(NAMES);
      int changed = 1 + random.nextInt(seed % 2 == 0 ? 2 : names.size());
      Collections.copy(names, shuffled(WORDS, random).subList(0, changed));
      Map<String, String> renamed = field(shape, names, cases, new Random(seed));
      Map<String, String> found = owners(renamed, cases, random);
      assertThat(found).as("%s", renamed).isIn(renamed, ASKS);
      assertThat(owners(renamed, cases, random)).isEqualTo(found);
      answered += found.isEmpty() ? 0 : 1;
    }
    assertThat(answered).isGreaterThan(FIELDS / 4);
  }

  @Test
  void aRoomOfAnyNameAmongAnyNumberIsAskedAbout() throws IOException {
    PathIndex cases = index("two");
    for (int seed = 0; seed < FIELDS; seed++) {
      Random random = new Random(seed);
      List<String> names = shuffled(WORDS, random);
      names.remove("venv");
      Map<String, String> field = field("@/%.py", names, cases, random);
      String room = names.get(names.size() - 1);
      field.putAll(field(room + "/@/%.py", shuffled(names, random), cases, random));
      assertThat(owners(field, cases, random)).as("%s", field).isEqualTo(ASKS);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"@/%/1.out", "all/%/@/1.out", "@_#_assignsubmission_file/%/1.out"})
  void everyOutputIsGradedOrListed(String shape) throws IOException {
    PathIndex cases = index("two");
    for (int seed = 0; seed < 4; seed++) {
      Random random = new Random(seed);
      Map<String, String> field = field(shape, NAMES, cases, random);
      field.put(shape.startsWith("all") ? "all/sum/1.out" : "1.out", "");
      work.write("subs.zip", zip(field, random));
      work.jury("grade", "@subs.zip", "--cases", "@two", "--report", "@report.json").exited(0);
      for (String file : field.keySet()) {
        String owner = field.get(file);
        String listed =
            String.valueOf(
                owner.isEmpty()
                    ? work.report().json().get("ignored")
                    : work.report().ignored(owner));
        assertThat(listed.contains(file) || work.report().results(owner).toString().contains(file))
            .as("%s in %s", file, work.read("report.json"))
            .isTrue();
      }
    }
  }

  /** Each file's owner, for three or more contestants who all have work for the first problem. */
  private static Map<String, String> field(
      String shape, List<String> names, PathIndex cases, Random random) {
    Map<String, String> owners = new TreeMap<>();
    for (int person : IntStream.range(0, 3 + random.nextInt(4)).toArray()) {
      for (int problem = 0; problem < cases.problems().size(); problem++) {
        String path =
            shape
                .replace("%", cases.problems().get(problem).id())
                .replace("#", String.valueOf(person + 1))
                .replace("@", names.get(person));
        if (problem == 0 || random.nextBoolean()) {
          owners.put(path, names.get(person));
          if (shape.lastIndexOf('/') > shape.indexOf('@') && random.nextInt(4) == 0) {
            owners.put(path.replaceFirst("[^/]+$", "copy/$0"), names.get(person));
          }
        }
      }
    }
    return owners;
  }

  /**
   * Each file's owner as Jury finds it, with the files listed in a random order. No program may go
   * unmentioned.
   */
  private Map<String, String> owners(Map<String, String> field, PathIndex cases, Random random)
      throws IOException {
    work.write("subs.zip", zip(field, random));
    Submissions.Location zip = new Submissions.Location(work.path("subs.zip"), null, null);
    try (Submissions found = Submissions.open(zip, cases, List.of(), RosterLookup.NONE, 1)) {
      Map<String, String> owners = new TreeMap<>();
      for (String file : field.keySet()) {
        owners.put(file, "");
        for (Submitter submitter : found.submitters()) {
          if (submitter.parts().stream()
              .anyMatch(part -> (file + "/").startsWith(part.path() + "/"))) {
            owners.merge(file, submitter.name(), String::concat);
          }
        }
      }
      assertThat(gradedOrListed(found, cases)).containsAll(programsIn(field));
      return owners;
    } catch (AmbiguityException question) {
      return ASKS;
    }
  }

  private static List<String> programsIn(Map<String, String> field) {
    return field.keySet().stream().filter(file -> file.endsWith(".py")).toList();
  }

  private static List<String> gradedOrListed(Submissions found, PathIndex cases) {
    List<SettledProblem> problems =
        cases.problems().stream()
            .map(each -> new SettledProblem(each, SubmissionKind.PROGRAMS))
            .toList();
    List<String> paths = new ArrayList<>();
    for (Submitter submitter : found.submitters()) {
      HandIn handIn = found.withHandIn(submitter, problems, Timetable.NONE, Function.identity());
      handIn.attempts().stream().flatMap(List::stream).forEach(each -> paths.add(each.path()));
      handIn.ignored().forEach(file -> paths.add(file.path()));
    }
    return paths;
  }

  private static byte[] zip(Map<String, String> field, Random random) {
    Zip zip = new Zip();
    shuffled(List.copyOf(field.keySet()), random)
        .forEach(file -> zip.add(file, "print(2) # " + file));
    return zip.bytes();
  }

  private static List<String> shuffled(List<String> items, Random random) {
    List<String> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled;
  }

  private PathIndex index(String folder) throws IOException {
    try (Contest contest = Contest.fromFolders(null, work.path(folder), Values.NONE)) {
      return new PathIndex(contest.loadProblems(Assertions::fail), List.of(), contest.languages());
    }
  }
}
