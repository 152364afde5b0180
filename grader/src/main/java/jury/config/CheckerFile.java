package jury.config;

import java.nio.file.Path;
import jury.problem.Checker;
import org.jspecify.annotations.Nullable;

/** A checker or interactor that the organizer names, with its protocol if they state it. */
public record CheckerFile(Path source, Checker.@Nullable Protocol protocol) {}
