package jury.stress;

import jury.result.CaseResult;

/** A case that a program fails, and how. */
public record Counterexample(StressCase stressCase, CaseResult result) {}
