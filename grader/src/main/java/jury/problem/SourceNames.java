package jury.problem;

/** Tells source files by their names. */
public interface SourceNames {

  /** Whether a file can be, or start, a program. */
  boolean isSource(String fileName);

  /** Whether a file can only be part of one. */
  boolean isHeader(String fileName);
}
