package jury.model;

/** A file that was handed in but not used. The path is relative to the submissions. */
public record Ignored(String path, String why) {}
