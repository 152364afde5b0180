package jury.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import jury.cli.terminal.ExitCode;
import jury.cli.terminal.SummaryMessages;
import jury.cli.terminal.Terminal;
import jury.config.Keys;
import jury.config.Setting.Topic;
import jury.contest.Contest;
import jury.grading.ContestSurvey;
import jury.text.FileNames;
import jury.text.UsageException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Write a contest file with what is found and would be assumed, to edit.")
final class InitCommand implements Subcommand {
  @Parameters(
      paramLabel = "SUBMISSIONS",
      description = "A folder or zip of the contestants' files.")
  private Path submissions;

  @Mixin
  private final SettingOptions settingOptions =
      SettingOptions.without(Keys.SUBMISSIONS, Topic.SUBMISSIONS, Topic.RULES);

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Default: jury.yaml. It is never replaced.")
  private Path out = SettingOptions.USUAL_FILE;

  @Override
  public int run(Terminal terminal) throws IOException {
    if (Contest.isFile(submissions) || !Contest.isFile(out)) {
      throw new UsageException(
          "give SUBMISSIONS --cases DIR, and for --out a name that ends in .yaml");
    }
    if (Files.exists(out, NOFOLLOW_LINKS)) {
      throw new UsageException(
          FileNames.of(out) + " exists, and is not replaced; edit it, or give --out another name");
    }
    ContestSurvey survey;
    try (Contest contest = settingOptions.openContest(submissions, "init")) {
      survey =
          ContestSurvey.of(
              contest,
              out,
              terminal,
              found -> {
                terminal.note(SummaryMessages.contestants(found));
                SummaryMessages.warn(terminal, found, found.strayWork());
              });
    }
    try {
      Files.writeString(out, survey.text(), StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw UsageException.cannot("write", out, e);
    }
    terminal.say(
        "Wrote "
            + FileNames.of(out)
            + ". Check and edit it, then run: jury grade "
            + FileNames.of(out));
    for (String question : survey.questions()) {
      terminal.warn(question + " choose a line in " + FileNames.of(out));
    }
    return ExitCode.DONE;
  }
}
