package jury.verdict;

import jury.text.MarkedLines;

/** The first place at which a comparison rejects an output, as each of the two texts has it. */
public record Difference(MarkedLines output, MarkedLines answer) {}
