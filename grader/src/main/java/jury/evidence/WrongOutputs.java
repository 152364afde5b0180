package jury.evidence;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.result.CaseResult;
import jury.text.Digest;
import jury.text.Text;
import jury.verdict.Verdict;

/** The wrong outputs for one problem that some contestants gave alike, and few others did. */
public final class WrongOutputs {
  public static final WrongOutputs NONE = new Collector().finish();

  private static final int SHOWN_BYTES = 60;

  /** Fewer prove nothing: "0", or "YES" and "NO", are all that many wrong programs can print. */
  private static final int FEWEST_DIFFERENT = 3;

  private final List<Shared> unusual = new ArrayList<>();
  private final Map<String, BitSet> byContestant = new HashMap<>();

  /**
   * A wrong output on one case.
   *
   * @param start its first few bytes
   * @param contestants how many gave it
   */
  public record Shared(String caseId, String start, int contestants) {}

  /** The unusual wrong outputs that two contestants both gave, in no fewer than three forms. */
  public List<Shared> sharedBy(String first, String second) {
    BitSet ofFirst = byContestant.get(first);
    BitSet ofSecond = byContestant.get(second);
    if (ofFirst == null || ofSecond == null || !ofFirst.intersects(ofSecond)) {
      return List.of();
    }
    List<Shared> both = ofFirst.stream().filter(ofSecond::get).mapToObj(unusual::get).toList();
    long different = both.stream().map(Shared::start).distinct().count();
    return different < FEWEST_DIFFERENT ? List.of() : both;
  }

  static boolean isWrongOutput(CaseResult result) {
    boolean isWrong = result.verdict() == Verdict.WA || result.verdict() == Verdict.PARTIAL;
    return isWrong && result.output() != null && !result.output().isBlank();
  }

  /** Of a team, whose members each have its results, it takes the first. */
  static final class Collector {
    private final Map<Output, List<String>> givers = new LinkedHashMap<>();
    private final Set<String> contestants = new HashSet<>();

    /** A report keeps only the start of a long output, so the first mistake must agree too. */
    private record Output(String caseId, String start, String digest) {}

    void add(String contestant, List<CaseResult> results) {
      if (!contestants.add(contestant)) {
        return;
      }
      for (CaseResult result : results) {
        if (isWrongOutput(result)) {
          String text = requireNonNull(result.output());
          String digest =
              new Digest().add(text.strip()).add(result.line() + " " + result.message()).hex();
          String start = Text.excerpt(text.strip().getBytes(UTF_8), SHOWN_BYTES);
          givers
              .computeIfAbsent(new Output(result.caseId(), start, digest), key -> new ArrayList<>())
              .add(contestant);
        }
      }
    }

    /** An output is unusual if at most three gave it, or one in twenty. */
    WrongOutputs finish() {
      WrongOutputs outputs = new WrongOutputs();
      int most = Math.max(3, contestants.size() / 20);
      givers.forEach(
          (output, names) -> {
            if (names.size() > 1 && names.size() <= most) {
              for (String name : names) {
                outputs
                    .byContestant
                    .computeIfAbsent(name, key -> new BitSet())
                    .set(outputs.unusual.size());
              }
              outputs.unusual.add(new Shared(output.caseId(), output.start(), names.size()));
            }
          });
      return outputs;
    }
  }
}
