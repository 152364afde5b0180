package jury.builtin.ttwo;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import jury.builtin.BuiltInProblem;
import jury.builtin.GeneratedCase;
import jury.builtin.SplitMix64;
import jury.problem.ProblemInstance;
import jury.solver.Grid;
import jury.text.Tokens;
import jury.text.UsageException;

/** The Tamworth Two: when do a farmer and his cows, walking by one rule, first share a cell? */
public final class Ttwo implements BuiltInProblem {
  static final int SIDE = 10;
  static final String SAMPLE =
      """
      *...*.....
      ......*...
      ...*...*..
      ..........
      ...*.F....
      *.....*...
      ...*......
      ..C......*
      ...*.*....
      .*.*......
      """;

  @Override
  public String id() {
    return "ttwo";
  }

  @Override
  public String title() {
    return "The Tamworth Two";
  }

  @Override
  public ProblemInstance parse(byte[] input) {
    Tokens tokens = new Tokens(input);
    List<String> rows = new ArrayList<>();
    while (tokens.next()) {
      if (rows.size() == SIDE) {
        throw new UsageException(
            "line " + tokens.line() + ": " + tokens.quoted() + " follows the grid's 10 rows");
      }
      if (tokens.length() != SIDE) {
        throw new UsageException(
            "line "
                + tokens.line()
                + ": expected a row of 10 characters, found "
                + tokens.quoted());
      }
      rows.add(tokens.text().replace('f', 'F').replace('c', 'C'));
    }
    if (rows.size() < SIDE) {
      throw new UsageException("expected 10 rows, found " + rows.size());
    }
    try {
      return new TtwoPuzzle(Grid.of(rows));
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()), e);
    }
  }

  @Override
  public ProblemInstance sample() {
    return parse(SAMPLE.getBytes(US_ASCII));
  }

  @Override
  public List<GeneratedCase> generate(long seed, int count) {
    return TtwoGenerator.generate(seed, count);
  }

  @Override
  public ProblemInstance random(SplitMix64 random) {
    return new TtwoPuzzle(Field.random(random, random.between(2, 35)).grid());
  }

  @Override
  public Collection<ProblemInstance> everyInput() {
    throw new UsageException(
        "ttwo has about 3 × 10^33 legal grids, far too many to run them all; leave out --all, and raise --budget to search for longer");
  }
}
