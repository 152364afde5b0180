package jury.audit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import jury.judge.ProblemJudge;
import jury.judge.ProgramJudge;
import jury.model.Digest;
import jury.model.SampleProgram;
import jury.run.Languages;
import jury.run.ProgramFinder;

/** Measures the strength of a case set. */
public final class Verifier {
  private static final int GUESSES = 10;

  private final ProblemJudge judge;
  private final ProgramJudge programs;
  private final Languages languages;

  public Verifier(ProblemJudge judge, ProgramJudge programs, Languages languages) {
    this.judge = judge;
    this.programs = programs;
    this.languages = languages;
  }

  /** Runs a sample program on every case. */
  public Trial attempt(SampleProgram sample, int jobs) {
    if (sample.expectations().isEmpty()) {
      return Trial.notRun(sample, "its folder names no verdict");
    }
    ProgramFinder finder = new ProgramFinder(languages, sample.sources());
    List<String> found = finder.entries();
    if (found.size() != 1) {
      return Trial.notRun(
          sample, found.isEmpty() ? "its language is not defined" : "it has several main files");
    }
    return Trial.of(
        sample, programs.grade(judge, finder.programFrom(found.get(0)), jobs).results());
  }

  /** The most that a program scores by always printing one of the commonest answers. */
  public double bestConstantScore() {
    int count = judge.problem().cases().size();
    Map<String, List<Integer>> byAnswer =
        IntStream.range(0, count)
            .boxed()
            .collect(
                Collectors.groupingBy(
                    index -> new Digest().add(judge.answer(index)).hex(),
                    TreeMap::new,
                    Collectors.toList()));
    return byAnswer.values().stream()
        .sorted(Comparator.<List<Integer>>comparingInt(List::size).reversed())
        .limit(GUESSES)
        .map(indices -> judge.answer(indices.get(0)))
        .mapToDouble(
            guess ->
                judge
                    .score(
                        IntStream.range(0, count)
                            .mapToObj(index -> judge.check(index, guess))
                            .toList())
                    .doubleValue())
        .max()
        .orElse(0);
  }
}
