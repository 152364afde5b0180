package jury.problem;

import java.util.List;
import jury.verdict.Judgement;

/** One legal input that a {@link Solver} has read or made, which knows its own answer. */
public interface ProblemInstance {
  /** Judges any bytes at all; a saved file's byte-order mark is already gone. Thread-safe. */
  Judgement check(byte[] output);

  /** The input in canonical form: single spaces, LF, a final newline. */
  String input();

  /** The reference output. */
  String answer();

  /** Legal inputs that are strictly simpler than this one, the simplest first. */
  List<ProblemInstance> simpler();

  /** Acts an output out for a person to read. */
  String replay(byte[] output);
}
