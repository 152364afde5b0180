package jury.builtin.pots;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.problem.ProblemInstance;
import jury.solver.Jugs;
import jury.solver.Operation;
import jury.solver.PotsSolver;
import jury.text.Text;
import jury.text.Tokens;
import jury.verdict.Judgement;
import jury.verdict.Reason;

/** One Pots input. Outputs are replayed, since more than one sequence can be right. */
final class PotsPuzzle implements ProblemInstance {
  private static final ThreadLocal<PotsSolver> SOLVER = ThreadLocal.withInitial(PotsSolver::new);
  private static final byte[] IMPOSSIBLE = "IMPOSSIBLE".getBytes(US_ASCII);

  private static final int TINY_LITRES = 6;

  private final int a;
  private final int b;
  private final int target;
  private final int least;

  PotsPuzzle(int a, int b, int target) {
    this.a = a;
    this.b = b;
    this.target = target;
    this.least = SOLVER.get().solve(a, b, target);
  }

  @Override
  public String input() {
    return a + " " + b + " " + target + "\n";
  }

  @Override
  public String answer() {
    if (least == PotsSolver.IMPOSSIBLE) {
      return "impossible\n";
    }
    StringBuilder answer = new StringBuilder().append(least).append('\n');
    for (Operation operation : shortestSequences().get(0)) {
      answer.append(operation).append('\n');
    }
    return answer.toString();
  }

  /** All the tiny inputs, where most bugs already show, and then this one with lower numbers. */
  @Override
  public List<ProblemInstance> simpler() {
    InputsUpTo tiny = new InputsUpTo(TINY_LITRES);
    List<PotsPuzzle> candidates =
        new ArrayList<>(IntStream.range(0, tiny.size()).mapToObj(tiny::get).toList());
    for (int first : lowered(a)) {
      for (int second : lowered(b)) {
        lowered(target).stream()
            .filter(litres -> litres <= Math.max(first, second))
            .forEach(litres -> candidates.add(new PotsPuzzle(first, second, litres)));
      }
    }
    return candidates.stream()
        .filter(candidate -> candidate.sum() < sum())
        .sorted(Comparator.comparingInt(PotsPuzzle::sum))
        .map(ProblemInstance.class::cast)
        .toList();
  }

  private static List<Integer> lowered(int litres) {
    return Stream.of(1, litres / 2, litres * 3 / 4, litres - 2, litres - 1, litres)
        .filter(lower -> lower > 0)
        .distinct()
        .toList();
  }

  private int sum() {
    return a + b + target;
  }

  @Override
  public String replay(byte[] output) {
    return PotsReplay.of(
        Jugs.empty(a, b), target, Operations.listedIn(output), shortestSequences());
  }

  @Override
  public Judgement check(byte[] output) {
    Tokens tokens = new Tokens(output);
    if (!tokens.next()) {
      return Judgement.wrong(
          Reason.EMPTY, "the output is empty; expected a count or \"impossible\"");
    }
    if (tokens.is(IMPOSSIBLE)) {
      return checkImpossible(tokens);
    }
    if (!tokens.isNumber()) {
      return Judgement.wrong(
          Reason.MALFORMED,
          tokens.line(),
          "expected the number of operations or \"impossible\", found " + tokens.quoted());
    }
    long count = tokens.number();
    int listed = 0;
    Jugs jugs = Jugs.empty(a, b);
    for (; tokens.next(); listed++) {
      Operation operation = Operations.at(tokens);
      if (operation == null) {
        return Judgement.wrong(
            Reason.MALFORMED,
            tokens.line(),
            "expected one of " + Operations.SPELLINGS + ", found " + tokens.quoted());
      }
      jugs = jugs.after(operation);
    }
    if (count != listed) {
      Tokens first = tokenAt(output, 0);
      return Judgement.wrong(
          Reason.COUNT_MISMATCH,
          first.line(),
          "the count says "
              + first.shown()
              + ", but the output lists "
              + Text.count(listed, "operation"));
    }
    if (!jugs.hold(target)) {
      return notReached(jugs);
    }
    return listed == least ? Judgement.ACCEPTED : notShortest(output, listed);
  }

  private Judgement checkImpossible(Tokens tokens) {
    if (tokens.next()) {
      return Judgement.wrong(
          Reason.EXTRA_OUTPUT,
          tokens.line(),
          "nothing may follow \"impossible\", found " + tokens.quoted());
    }
    return least == PotsSolver.IMPOSSIBLE
        ? Judgement.ACCEPTED
        : Judgement.wrong(Reason.FALSE_IMPOSSIBLE, "says \"impossible\", but " + reachability());
  }

  private Judgement notReached(Jugs jugs) {
    return Judgement.wrong(
        Reason.TARGET_NOT_REACHED,
        "the jugs end with "
            + jugs.first()
            + " and "
            + jugs.second()
            + " litres, not "
            + target
            + "; "
            + reachability());
  }

  private String reachability() {
    return Text.count(target, "litre")
        + (least == PotsSolver.IMPOSSIBLE
            ? " cannot be measured with these jugs, so the answer is \"impossible\""
            : " can be measured in " + Text.count(least, "operation"));
  }

  private Judgement notShortest(byte[] output, int listed) {
    List<Operation> operations = Operations.listedIn(output).operations();
    int step = Operations.stepsOnAShortestPath(operations, shortestSequences()) + 1;
    return Judgement.wrong(
        Reason.NOT_SHORTEST,
        tokenAt(output, step).line(),
        "valid, but "
            + listed
            + " operations where "
            + least
            + (least == 1 ? " is" : " are")
            + " enough; step "
            + step
            + ", "
            + operations.get(step - 1)
            + (step > least
                ? ", comes after the target is reached"
                : ", leaves every shortest path"));
  }

  private List<List<Operation>> shortestSequences() {
    return SOLVER.get().shortestSequences(a, b, target);
  }

  private static Tokens tokenAt(byte[] output, int index) {
    Tokens tokens = new Tokens(output);
    for (int passed = 0; passed <= index; passed++) {
      tokens.next();
    }
    return tokens;
  }
}
