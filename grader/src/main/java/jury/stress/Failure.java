package jury.stress;

import jury.result.Result;

/** A probe that a program fails, and how. */
public record Failure(Probe probe, Result result) {}
