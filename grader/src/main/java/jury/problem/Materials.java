package jury.problem;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/**
 * What comes with a problem besides its rules. Most gradings need none, so it is read on demand.
 */
public interface Materials {
  Materials NONE =
      new Materials() {
        @Override
        public SortedMap<String, Content> documents() {
          return new TreeMap<>();
        }

        @Override
        public List<JurySolution> jurySolutions() {
          return List.of();
        }

        @Override
        public List<KnownOutput> knownOutputs(List<Case> cases) {
          return KnownOutput.answersOf(cases, KnownOutput.Kind.LIKELY_RIGHT);
        }
      };

  /** The statement and the attachments, by the paths under which contestants get them. */
  SortedMap<String, Content> documents();

  /** The organizer's right and wrong solutions. */
  List<JurySolution> jurySolutions();

  /** What contestants get of a sample, by what follows its name, such as ".in". */
  default SortedMap<String, Content> download(Case sample) {
    return new TreeMap<>(Map.of(".in", sample.input(), ".ans", sample.answer()));
  }

  /**
   * Whether contestants get the files that a case puts in a program's working folder, with its
   * input.
   */
  default boolean givesWorkingFiles() {
    return false;
  }

  /** Whether contestants get the secret cases' inputs, if nobody says what the problem takes. */
  default boolean inputsArePublic() {
    return false;
  }

  /** The organizer's programs that contestants get. */
  default Set<JudgePart> publicParts() {
    return Set.of();
  }

  /** The programs that may give the answers to new inputs, the most trusted first. */
  default List<JurySolution> referenceSolutions() {
    return jurySolutions().stream().filter(JurySolution::isRight).toList();
  }

  /** What makes new inputs. No format says how to call one, so only the organizer can name it. */
  default @Nullable Generator generator() {
    return null;
  }

  default List<InputValidator> inputValidators() {
    return List.of();
  }

  /** Cases whose inputs some input validator must reject. */
  default List<Case> invalidInputs() {
    return List.of();
  }

  /** Outputs that test the checker. Unless a format knows better, they are the cases' answers. */
  default List<KnownOutput> knownOutputs(List<Case> cases) {
    return KnownOutput.answersOf(cases, KnownOutput.Kind.RIGHT);
  }

  /** An output whose verdict the organizer knows. */
  record KnownOutput(Case testCase, Content output, Kind kind) {
    public static List<KnownOutput> answersOf(List<Case> cases, Kind kind) {
      return cases.stream()
          .filter(Case::hasAnswer)
          .map(each -> new KnownOutput(each, each.answer(), kind))
          .toList();
    }

    public enum Kind {
      RIGHT,
      /** An answer, which may instead be anything that the checker reads. */
      LIKELY_RIGHT,
      WRONG
    }
  }
}
