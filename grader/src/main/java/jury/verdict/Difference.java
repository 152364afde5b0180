package jury.verdict;

import jury.text.MarkedLines;
import jury.text.Span;

/** The first place at which a comparison rejects an output, as each of the two texts has it. */
public record Difference(MarkedLines output, MarkedLines answer) {
  /** Reads both texts again, up to those places. */
  public static Difference of(Span inOutput, Span inAnswer) {
    return new Difference(inOutput.marked(), inAnswer.marked());
  }
}
