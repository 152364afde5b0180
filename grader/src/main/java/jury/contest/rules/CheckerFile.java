package jury.contest.rules;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.List;
import jury.format.ProgramFolder;
import jury.format.Testlib;
import jury.language.Languages;
import jury.problem.Checker;
import jury.problem.JuryProgram;
import jury.problem.Sources;
import jury.text.FileNames;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/** A checker that the organizer names, with its protocol if they state it. */
public record CheckerFile(Path source, Checker.@Nullable Protocol protocol) {

  /**
   * Reads the checker, and the headers and modules beside it.
   *
   * @throws UsageException if its protocol cannot be told
   */
  public CheckerOverride.CustomChecker read(Languages languages) {
    Sources sources =
        Testlib.withHeader(source, ProgramFolder.withNeighbours(source, languages), List.of());
    if (!Testlib.isIncludedBy(sources) && protocol == null) {
      throw new UsageException(
          List.of(
              FileNames.of(source)
                  + " does not include testlib.h, so its protocol must be stated: give --checker-protocol NAME, or in the"
                  + " contest file checker: {source: "
                  + FileNames.last(source)
                  + ", protocol: NAME}",
              "  testlib: called with INPUT OUTPUT ANSWER, and exits with 0 to accept",
              "  icpc: called with INPUT ANSWER FOLDER and the output on standard input, and exits with 42 or 43",
              "  cms: called with INPUT ANSWER OUTPUT, and prints a score from 0 to 1",
              "  lemon: called with INPUT OUTPUT ANSWER FULL_SCORE SCORE_FILE MESSAGE_FILE"));
    }
    return new CheckerOverride.CustomChecker(
        this,
        new Checker.External(
            List.of(new JuryProgram(FileNames.last(source), sources)),
            requireNonNullElse(protocol, Checker.Protocol.TESTLIB),
            protocol == null || protocol == Checker.Protocol.TESTLIB,
            Checker.External.USUAL_LIMITS,
            List.of()));
  }
}
