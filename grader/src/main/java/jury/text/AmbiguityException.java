package jury.text;

/**
 * The submissions can be read in several ways that give different scores, and nobody said which.
 */
public final class AmbiguityException extends UsageException {
  public AmbiguityException(String question, Remedy... readings) {
    super(question, readings);
  }
}
