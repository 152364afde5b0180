package jury.stress;

import jury.result.CaseResult;

/** A probe that a program fails, and how. */
public record Counterexample(StressCase probe, CaseResult result) {}
