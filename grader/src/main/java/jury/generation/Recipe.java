package jury.generation;

import java.util.function.Function;
import jury.model.Puzzle;

/** A way to draw inputs that show one behaviour, which the description names. */
public record Recipe(String description, Function<Dice, Puzzle> draw) {}
