package jury.problem;

import java.util.Set;

/** A program that reads an input, and exits with one of these codes if it is legal. */
public record InputValidator(JuryProgram program, Set<Integer> acceptingCodes) {
  public static final int TESTLIB_ACCEPTS = 0;
  public static final int ICPC_ACCEPTS = 42;
}
