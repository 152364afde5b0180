package jury.problem;

import static jury.model.Verdict.AC;
import static jury.model.Verdict.RTE;
import static jury.model.Verdict.TLE;
import static jury.model.Verdict.WA;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.model.BuiltIn;
import jury.model.Expectation;
import jury.model.Problem;
import jury.model.SampleProgram;
import jury.model.Sources;

/** Reads the programs under {@code submissions/}, whose folders say what verdict they must get. */
public final class SamplePrograms {
  private static final Map<String, Expectation> BY_FOLDER =
      Map.of(
          "accepted", new Expectation(Set.of(AC), Set.of(AC)),
          "wrong_answer", new Expectation(Set.of(AC, WA), Set.of(WA)),
          "time_limit_exceeded", new Expectation(Set.of(AC, TLE), Set.of(TLE)),
          "run_time_error", new Expectation(Set.of(AC, RTE), Set.of(RTE)),
          "rejected", new Expectation(Expectation.ANY, Set.of(WA, TLE, RTE)),
          "brute_force", new Expectation(Set.of(AC, TLE, RTE), Set.of(TLE, RTE)));

  private SamplePrograms() {}

  /** A problem's own programs, if it has any. */
  public static List<SampleProgram> of(Problem problem) {
    Path folder = problem.folder().resolve("submissions");
    return Files.isDirectory(folder) ? read(Listing.of(folder)) : List.of();
  }

  /** The programs for a built-in problem that ship in the jar. */
  public static List<SampleProgram> shipped(BuiltIn builtIn) {
    return Resources.withFolder(builtIn, "submissions", folder -> read(Listing.of(folder)));
  }

  private static List<SampleProgram> read(Listing submissions) {
    List<SampleProgram> programs = new ArrayList<>();
    submissions
        .folders()
        .forEach(
            (kind, folder) -> {
              Listing listing = submissions.below(folder);
              SortedMap<String, Path> paths = new TreeMap<>(listing.files());
              paths.putAll(listing.folders());
              List<Expectation> expectations =
                  BY_FOLDER.containsKey(kind) ? List.of(BY_FOLDER.get(kind)) : List.of();
              paths.forEach(
                  (name, path) ->
                      programs.add(
                          new SampleProgram(
                              kind + "/" + name,
                              Sources.of(ProgramFolder.read(path)),
                              expectations)));
            });
    return programs;
  }
}
