package jury.similarity;

/**
 * Two owners' programs for one problem: of all their attempts, the two that are most suspect. The
 * programs are the very objects that were given, and the first's owner was given first.
 *
 * @param similarity from 0 to 1, and 1 for equal programs however common they are
 * @param unusualTokens about how many tokens they share that few others have
 */
public record SimilarPair(
    ComparedProgram first, ComparedProgram second, double similarity, double unusualTokens) {
  /** About five lines: what two people may well write alike by chance. */
  static final double TOKENS_BY_CHANCE = 50;

  /** From 0 to 1: the similarity, lessened where little unusual code stands behind it. */
  public double suspicion() {
    return similarity * unusualTokens / (unusualTokens + TOKENS_BY_CHANCE);
  }
}
