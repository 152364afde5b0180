package jury.result;

import org.jspecify.annotations.Nullable;

/**
 * One decision of the organizer's about a contestant's score. It does exactly one of three things.
 *
 * @param problem null if it is about the total
 * @param score what stands in place of the problem's judged score
 * @param add what is added, or if negative taken away
 * @param why null where it is withheld
 */
public record Adjustment(
    @Nullable String problem,
    @Nullable Double score,
    @Nullable Double add,
    @Nullable Boolean disqualified,
    @Nullable String why) {}
