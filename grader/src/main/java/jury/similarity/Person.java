package jury.similarity;

import java.util.List;
import jury.similarity.ComparedProgram.Origin;

/** One owner's programs, for any problems. */
record Person(Origin origin, List<Attempt> attempts) {
  record Attempt(ComparedProgram program, Features features) {
    static Attempt of(ComparedProgram program) {
      return new Attempt(program, Features.of(program));
    }
  }

  List<Attempt> attemptsAt(String problem) {
    return attempts.stream().filter(each -> each.program().problem().equals(problem)).toList();
  }
}
