package jury.judge;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import jury.model.BuiltIn;
import jury.model.Case;
import jury.model.CaseData;
import jury.model.Judgement;
import jury.model.Names;
import jury.model.Puzzle;
import jury.model.Text;
import jury.model.UsageException;

/** A built-in problem's cases: inputs in canonical form, and the solver's answers. */
public record Puzzles(List<Puzzle> list) implements CaseData {
  /** The most bytes that a built-in problem's input or answer may have. */
  public static final int FILE_LIMIT = 1 << 20;

  @Override
  public byte[] input(int index) {
    return list.get(index).input().getBytes(US_ASCII);
  }

  @Override
  public byte[] answer(int index) {
    return list.get(index).answer().getBytes(US_ASCII);
  }

  /**
   * Parses the inputs, and holds the organizer's answers to the solver.
   *
   * @param faults receives a line for every illegal input and wrong answer
   */
  static Puzzles read(BuiltIn builtIn, List<Case> cases, List<String> faults) {
    List<Puzzle> puzzles = new ArrayList<>();
    for (Case each : cases) {
      try {
        Puzzle puzzle = parse(builtIn, Names.of(each.input()), bytes(each.input()));
        puzzles.add(puzzle);
        Judgement judgement =
            each.answer() == null ? Judgement.ACCEPTED : puzzle.check(bytes(each.answer()));
        if (each.answer() != null && !judgement.accepted()) {
          faults.add(
              Names.of(each.answer())
                  + " is a wrong answer ("
                  + judgement.reason()
                  + "); jury check explains it, and jury solve prints a right one");
        }
      } catch (UsageException e) {
        faults.add(String.valueOf(e.getMessage()));
      }
    }
    return new Puzzles(puzzles);
  }

  /** Parses an input; the error names its file. */
  public static Puzzle parse(BuiltIn builtIn, String file, byte[] input) {
    try {
      return builtIn.parse(input);
    } catch (UsageException e) {
      throw new UsageException(
          file + " is not a legal " + builtIn.id() + " input: " + e.getMessage(), e);
    }
  }

  private static byte[] bytes(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      if (!attributes.isRegularFile() || attributes.size() > FILE_LIMIT) {
        throw new UsageException(
            Names.of(file) + " must be a regular file of at most 1 MiB; replace or remove it");
      }
      return Text.unmarked(Files.readAllBytes(file));
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }
}
