package jury.builtin;

/** An input in canonical form, and what it is there to test. */
public record GeneratedCase(String input, String description) {}
