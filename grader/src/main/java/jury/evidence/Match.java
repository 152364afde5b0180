package jury.evidence;

import java.util.Comparator;
import java.util.List;
import jury.similarity.SimilarPair;

/**
 * Two programs, with all the evidence of their own problem.
 *
 * @param suspicion from 0 to 1. It orders pairs, and is no probability
 */
public record Match(SimilarPair pair, List<WrongOutputs.Shared> wrongOutputs, double suspicion) {
  static final Comparator<Match> MOST_SUSPECT_FIRST =
      Comparator.comparingDouble(Match::suspicion).reversed();

  /** From here on, a pair joins its owners in a group. */
  static final double STRONG = 0.27;

  /** Below this, a pair says nothing. */
  static final double FAINT = 0.12;

  /**
   * Two people may well make the same mistake in programs that are nothing alike, or the same guess
   * in one line. So wrong outputs alone give at most this much, and count for more as the texts
   * share more unusual code.
   */
  private static final double FROM_OUTPUTS_ALONE = 0.16;

  static Match of(SimilarPair pair, WrongOutputs outputs) {
    List<WrongOutputs.Shared> shared =
        outputs.sharedBy(pair.first().owner(), pair.second().owner());
    double weight = 0;
    for (WrongOutputs.Shared output : shared) {
      weight += 1.0 / (output.contestants() - 1);
    }
    double fromOutputs = (FROM_OUTPUTS_ALONE + pair.suspicion() / 2) * weight / (weight + 2);
    return new Match(pair, shared, together(pair.suspicion(), fromOutputs));
  }

  /** Joins two grounds for suspicion: the second closes its share of what the first leaves. */
  static double together(double one, double other) {
    return one + (1 - one) * other;
  }

  public String first() {
    return pair.first().owner();
  }

  public String second() {
    return pair.second().owner();
  }
}
