package jury.problem;

/** A problem of which it is settled what it takes: by its rules, or else by the hand-ins. */
public record SettledProblem(Problem problem, SubmissionKind takes) {
  public boolean takesPrograms() {
    return takes != SubmissionKind.OUTPUTS;
  }
}
