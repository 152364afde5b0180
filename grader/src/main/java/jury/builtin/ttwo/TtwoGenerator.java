package jury.builtin.ttwo;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import jury.builtin.CaseSets;
import jury.builtin.GeneratedCase;
import jury.builtin.InputStrategy;
import jury.builtin.SplitMix64;
import jury.solver.Heading;
import jury.solver.TtwoSolver;
import jury.solver.Walker;

/**
 * The strategies of a Tamworth Two case set. Random grids seldom meet and almost never late, so
 * most strategies search. The most telling come first, for small counts. Any edit here changes the
 * cases of every seed.
 */
final class TtwoGenerator {
  private static final int WANDERING_EDITS = 15_000;
  private static final int LAST = Ttwo.SIDE - 1;

  private final TtwoSolver solver = new TtwoSolver();
  private final List<Field> lateFields = LateGrids.stored();
  private final List<InputStrategy> strategies = new ArrayList<>();

  private TtwoGenerator() {
    late(2001);
    climbed(
        "never meet, with a joint cycle of over 1,200 minutes",
        1201,
        c -> c.meets() ? 0 : c.jointRepeat());
    random("pass through each other, and meet later", c -> c.meets() && c.before(c::passThrough));
    add(
        "the farmer is walled in",
        random -> search(random, f -> f.walledIn('F'), c -> c.farmer.period() == 4));
    add(
        "the cows are walled in",
        random -> search(random, f -> f.walledIn('C'), c -> c.cows.period() == 4));
    addLateMeetings();
    addNever();
    addNearMisses();
    addCycles();
    addMeetingPlaces();
    addExtremes();
  }

  static List<GeneratedCase> generate(long seed, int count) {
    TtwoGenerator generator = new TtwoGenerator();
    Ttwo problem = new Ttwo();
    return CaseSets.draw(
        problem.sample(),
        generator.strategies,
        new InputStrategy("random", problem::random),
        seed,
        count);
  }

  private void addLateMeetings() {
    climbedMeeting(1025);
    late(1801);
    late(LateGrids.AFTER_MINUTE + 1);
    late(1601);
    late(1301);
    late(1101);
    late(1001);
    for (int minute : List.of(701, 601, 513, 101, 161, 201, 257, 301, 401)) {
      climbedMeeting(minute);
    }
  }

  private void addNever() {
    add(
        "both are walled in",
        random -> search(random, f -> f.walledIn('F').walledIn('C'), c -> !c.meets()));
    random("pass through each other, and never meet", c -> !c.meets() && c.before(c::passThrough));
    add("an empty field in which they never meet", random -> search(random, 0, 0, c -> !c.meets()));
    random(
        "never meet, and neither returns to its start",
        c -> !c.meets() && c.farmer.tail() > 10 && c.cows.tail() > 10);
    random(
        "never meet, though the farmer treads on the cows' heels",
        c -> !c.meets() && c.before(m -> Chase.follows(c.farmer, c.cows, m) && !c.passThrough(m)));
    random(
        "never meet, though the cows tread on the farmer's heels",
        c -> !c.meets() && c.before(m -> Chase.follows(c.cows, c.farmer, m) && !c.passThrough(m)));
    random(
        "never meet, and both return to their starts",
        c -> !c.meets() && c.farmer.tail() + c.cows.tail() == 0 && c.jointRepeat() > 20);
  }

  private void addNearMisses() {
    random(
        "pass through each other in the first minutes",
        c -> c.meets() && IntStream.range(1, Math.min(10, c.meeting)).anyMatch(c::passThrough));
    forEachWalker(
        "meet, after %s stepped into the cell that the other was leaving",
        c -> c.meets() && c.before(m -> Chase.follows(c.farmer, c.cows, m) && !c.passThrough(m)));
    forEachWalker(
        "meet while %s turned on the spot", c -> c.meeting > 5 && Chase.turns(c.farmer, c.meeting));
    forEachWalker(
        "meet, after %s turned three times in a row",
        c -> c.meets() && c.before(m -> Chase.turnsInARow(c.farmer, 3, m)));
    random(
        "meet head on",
        c ->
            c.meeting > 5
                && opposite(c.farmerAtMeeting().heading(), c.cows.at(c.meeting).heading()));
  }

  private void addCycles() {
    forEachWalker(
        "meet after %s came full circle, while the other had not",
        c ->
            c.meets()
                && 2 * Chase.repeat(c.farmer) < c.meeting
                && c.meeting < Chase.repeat(c.cows));
    forEachWalker(
        "meet long after %s came back to the start, facing north",
        c -> c.farmer.tail() == 0 && c.meeting > 2 * c.farmer.period());
    forEachWalker(
        "meet after all but the heading of %s had come up twice",
        c -> c.meets() && c.repeatsAllButHeadingOf(c.farmer));
    random(
        "meet after both were back on their starting cells",
        c -> c.meets() && c.before(c::backAtStartCells));
    random(
        "meet in the last minutes before the pair would repeat itself",
        c -> c.meeting > 60 && c.jointRepeat() - c.meeting < 4);
    climbed(
        "meet after a long walk into the cycle",
        90,
        c -> c.meets() ? Math.min(c.meeting, c.farmer.tail()) : 0);
    climbed(
        "meet on a cycle of over 100 minutes",
        101,
        c -> c.meets() ? Math.min(c.meeting, c.cows.period()) : 0);
  }

  private void addMeetingPlaces() {
    forEachWalker(
        "meet on the starting cell of %s",
        c -> c.meeting > 5 && c.farmerAtMeeting().sharesCellWith(c.farmer.at(0)));
    random("meet in the top left corner", c -> c.meets() && isAt(c.farmerAtMeeting(), 0, 0));
    random(
        "meet in the bottom right corner", c -> c.meets() && isAt(c.farmerAtMeeting(), LAST, LAST));
  }

  private void addExtremes() {
    random("meet after one minute", c -> c.meeting == 1);
    add("an empty field in which they meet", random -> search(random, 0, 0, Chase::meets));
    add("a field that is mostly obstacles", random -> search(random, 60, 75, c -> c.meeting > 8));
    forEachWalker(
        "meet, with %s starting in the top left corner",
        c -> c.meets() && isAt(c.farmer.at(0), 0, 0));
    forEachWalker(
        "meet, with %s starting in the bottom right corner",
        c -> c.meets() && isAt(c.farmer.at(0), LAST, LAST));
  }

  /** Wanders from a stored grid, so that each seed has its own obstacles, starts and minute. */
  private void late(int minute) {
    add(
        "meet after minute " + (minute - 1),
        random -> {
          Field start = random.pick(lateFields);
          return Climb.wander(
              random.below(2) == 0 ? start : start.withWalkersExchanged(),
              WANDERING_EDITS,
              next -> solver.firstMeeting(next.grid()) >= minute,
              random);
        });
  }

  private void climbedMeeting(int minute) {
    add("meet after minute " + (minute - 1), random -> Climb.toMeeting(minute, solver, random));
  }

  private void climbed(String description, int goal, ToIntFunction<Chase> score) {
    add(
        description,
        random -> Climb.to(goal, field -> score.applyAsInt(new Chase(field, solver)), random));
  }

  /** Adds a behaviour of the farmer's, and the same with the walkers exchanged. */
  private void forEachWalker(String description, Predicate<Chase> wanted) {
    random(description.replace("%s", "the farmer"), wanted);
    add(
        description.replace("%s", "the cows"),
        random -> search(random, 5, 30, wanted).withWalkersExchanged());
  }

  private void random(String description, Predicate<Chase> wanted) {
    add(description, random -> search(random, 5, 30, wanted));
  }

  private Field search(SplitMix64 random, UnaryOperator<Field> edit, Predicate<Chase> wanted) {
    return firstWanted(() -> edit.apply(Field.random(random, random.between(5, 20))), wanted);
  }

  private Field search(
      SplitMix64 random, int leastPercent, int mostPercent, Predicate<Chase> wanted) {
    return firstWanted(
        () -> Field.random(random, random.between(leastPercent, mostPercent)), wanted);
  }

  private Field firstWanted(Supplier<Field> fields, Predicate<Chase> wanted) {
    while (true) {
      Field field = fields.get();
      if (wanted.test(new Chase(field, solver))) {
        return field;
      }
    }
  }

  private void add(String description, Function<SplitMix64, Field> draw) {
    strategies.add(
        new InputStrategy(description, random -> new TtwoPuzzle(draw.apply(random).grid())));
  }

  private static boolean isAt(Walker walker, int row, int column) {
    return walker.row() == row && walker.column() == column;
  }

  private static boolean opposite(Heading left, Heading right) {
    return Math.abs(left.compareTo(right)) == 2;
  }
}
