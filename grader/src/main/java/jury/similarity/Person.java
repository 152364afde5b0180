package jury.similarity;

import java.util.List;
import jury.similarity.ComparedProgram.Origin;

/** One owner's programs, for any problems. */
record Person(Origin origin, List<Attempt> attempts) {
  /** A program with its {@link Features} and the hash of its wording. */
  @SuppressWarnings("ArrayRecordComponent") // Boxed, they would take five times the memory.
  record Attempt(ComparedProgram program, int[] features, int wording) {}

  List<Attempt> attemptsAt(String problem) {
    return attempts.stream().filter(each -> each.program().problem().equals(problem)).toList();
  }
}
