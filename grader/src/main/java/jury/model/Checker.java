package jury.model;

/** Judges outputs for one case. Thread-safe. */
@FunctionalInterface
public interface Checker {
  /** Judges any bytes at all; a saved file's byte-order mark is already gone. */
  Judgement check(byte[] output);
}
