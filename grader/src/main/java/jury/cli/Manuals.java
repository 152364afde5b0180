package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPOutputStream;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** Writes the man page and the shell completion, from the commands' own descriptions. */
public final class Manuals {
  private Manuals() {}

  /** The argument is the folder for {@code jury.1.gz} and {@code jury.bash}. */
  public static void main(String[] args) throws IOException {
    CommandLine jury = new Jury(Main.terminal()).parser();
    Path folder = Files.createDirectories(Path.of(args[0]));
    Files.writeString(folder.resolve("jury.bash"), AutoComplete.bash("jury", jury));
    try (OutputStream page =
        new GZIPOutputStream(Files.newOutputStream(folder.resolve("jury.1.gz")))) {
      page.write(manPage(jury).getBytes(UTF_8));
    }
  }

  private static String manPage(CommandLine jury) {
    StringBuilder page =
        new StringBuilder(
            """
        .TH JURY 1
        .SH NAME
        jury \\- grade programming contests, with one command and no server
        .SH SYNOPSIS
        .B jury
        COMMAND [OPTIONS]
        .SH COMMANDS
        """);
    jury.getSubcommands()
        .forEach(
            (name, command) -> {
              CommandSpec spec = command.getCommandSpec();
              page.append(".SS jury ")
                  .append(name)
                  .append('\n')
                  .append(line(spec.usageMessage().description()));
              spec.positionalParameters()
                  .forEach(
                      each ->
                          page.append(".TP\n")
                              .append(line(each.paramLabel()))
                              .append(line(each.description())));
              spec.options().stream()
                  .filter(each -> !each.usageHelp())
                  .forEach(
                      each ->
                          page.append(".TP\n")
                              .append(
                                  line(
                                      each.longestName(),
                                      each.arity().max() == 0 ? "" : each.paramLabel()))
                              .append(line(each.description())));
            });
    return page
        + """
        .SH EXIT STATUS
        0 when it is done; 1 if the thing checked is wrong; 2 if the call or your files are wrong; 3 if the judge failed.
        .SH SEE ALSO
        The manual and the examples are in /opt/jury; start with docs/tutorial.md.
        """;
  }

  /** A line of text, in which nothing is taken for a request. */
  private static String line(String... parts) {
    return "\\&" + String.join(" ", parts).strip().replace("\\", "\\e").replace("-", "\\-") + "\n";
  }
}
