package jury.problem;

/**
 * A checker, a validator or another of the organizer's own programs.
 *
 * @param name where it lies, for messages; distinct within a problem
 */
public record JuryProgram(String name, Sources sources) {}
