package jury.problem;

/**
 * Where a problem's own judge looks for a contestant's work, and nowhere else.
 *
 * @param folder the one below the contestant's; empty for that itself
 * @param programStem a program's name without its extension
 * @param outputEnding what follows a case's name in that of a saved output, such as ".out"
 */
public record SubmissionPathRule(String folder, String programStem, String outputEnding) {

  /** The path below the contestant's folder of a file of this name. */
  public String of(String fileName) {
    return folder.isEmpty() ? fileName : folder + "/" + fileName;
  }
}
