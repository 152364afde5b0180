package jury.builtin.pots;

import java.util.Collection;
import java.util.List;
import jury.builtin.BuiltInProblem;
import jury.builtin.GeneratedCase;
import jury.builtin.SplitMix64;
import jury.problem.ProblemInstance;
import jury.text.Tokens;
import jury.text.UsageException;

/** Pots: measure C litres with jugs of A and B litres in the fewest operations. */
public final class Pots implements BuiltInProblem {
  static final int MAX_LITRES = 100;
  static final PotsPuzzle SAMPLE = new PotsPuzzle(3, 5, 4);

  @Override
  public String id() {
    return "pots";
  }

  @Override
  public String title() {
    return "Pots";
  }

  @Override
  public ProblemInstance parse(byte[] input) {
    Tokens tokens = new Tokens(input);
    int a = litres(tokens, "A");
    int b = litres(tokens, "B");
    int c = litres(tokens, "C");
    if (tokens.next()) {
      throw new UsageException("line " + tokens.line() + ": " + tokens.quoted() + " follows A B C");
    }
    if (c > Math.max(a, b)) {
      throw new UsageException(
          "C is " + c + ", but may be at most the larger jug, " + Math.max(a, b));
    }
    return new PotsPuzzle(a, b, c);
  }

  @Override
  public ProblemInstance sample() {
    return SAMPLE;
  }

  @Override
  public List<GeneratedCase> generate(long seed, int count) {
    return PotsGenerator.generate(seed, count);
  }

  @Override
  public ProblemInstance random(SplitMix64 random) {
    int a = random.between(1, MAX_LITRES);
    int b = random.between(1, MAX_LITRES);
    return new PotsPuzzle(a, b, random.between(1, Math.max(a, b)));
  }

  @Override
  public Collection<ProblemInstance> everyInput() {
    return new InputsUpTo(MAX_LITRES);
  }

  private static int litres(Tokens tokens, String name) {
    if (!tokens.next()) {
      throw new UsageException("expected the three numbers A B C, but " + name + " is missing");
    }
    if (!tokens.isNumber() || tokens.number() < 1 || tokens.number() > MAX_LITRES) {
      throw new UsageException(
          "line "
              + tokens.line()
              + ": "
              + name
              + " must be a number from 1 to "
              + MAX_LITRES
              + ", not "
              + tokens.quoted());
    }
    return (int) tokens.number();
  }
}
