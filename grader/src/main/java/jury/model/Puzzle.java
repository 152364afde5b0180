package jury.model;

import java.util.List;

/** One legal input of a built-in problem, which knows its own answer. */
public interface Puzzle extends Checker {
  /** The input in canonical form: single spaces, LF, a final newline. */
  String input();

  /** The reference output. */
  String answer();

  /** Legal inputs that are strictly simpler than this one, the simplest first. */
  List<Puzzle> simpler();

  /** Acts an output out for a person to read. */
  String replay(byte[] output);
}
