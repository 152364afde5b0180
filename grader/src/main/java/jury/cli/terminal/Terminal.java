package jury.cli.terminal;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import jury.parallel.Listener;
import jury.problem.ProblemInstance;
import jury.problem.Solver;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.TextNormalizer;
import jury.text.UsageException;
import org.jspecify.annotations.Nullable;

/**
 * A command's surroundings. Results go to {@code out}; progress and errors go to {@code err}.
 *
 * @param colour whether {@code out} may carry colour
 * @param live whether {@code err} may carry a progress bar
 */
public record Terminal(
    InputStream in,
    PrintStream out,
    PrintStream err,
    boolean colour,
    boolean live,
    Map<String, String> environment)
    implements Listener {
  private static final Pattern COMMAND_START = Pattern.compile("\\p{Zs}*::");

  /** Prints a line of results, in which nobody's text can act on the terminal. */
  public void say(String line) {
    out.print(inert(line) + "\n");
  }

  /** CI runners obey a log line that begins with "::", or has "##[" or "##vso[" in it. */
  static String inert(String text) {
    String visible =
        Text.escapeKeepingNameMarks(text).replace("##[", "#\\x23[").replace("##vso[", "#\\x23vso[");
    return COMMAND_START.matcher(visible).lookingAt()
        ? visible.replaceFirst(":", "\\\\x3A")
        : visible;
  }

  public void sayLines(String text) {
    text.replace("\t", "    ").lines().forEach(this::say);
  }

  /** Prints a remark that is not a result. */
  @Override
  public void note(String line) {
    out.flush();
    err.print(inert(line) + "\n");
  }

  @Override
  public Task start(String name, long steps) {
    return new Progress(this, name, steps);
  }

  @Override
  public void warn(String warning) {
    ("jury: warning: " + warning).lines().forEach(this::note);
  }

  /**
   * Reads a file, or standard input for "-", without its byte-order mark.
   *
   * @return null if it has more than the given number of bytes
   */
  public byte @Nullable [] read(Path file, int most) {
    try (InputStream stream = file.toString().equals("-") ? in : Files.newInputStream(file)) {
      byte[] bytes = stream.readNBytes(most + 1);
      return bytes.length > most ? null : TextNormalizer.withoutByteOrderMark(bytes);
    } catch (IOException e) {
      throw UsageException.cannot("read", file, e);
    }
  }

  /** Reads and parses the input of a built-in problem. */
  public ProblemInstance readPuzzle(Solver solver, Path file) {
    String name = file.toString().equals("-") ? "standard input" : FileNames.of(file);
    byte[] input = read(file, Solver.MAX_FILE_BYTES);
    if (input == null) {
      throw new UsageException(name + " is over 1 MiB, so it is not a " + solver.id() + " input");
    }
    return solver.read(name, Content.of(input));
  }
}
