package jury.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import jury.cli.terminal.Terminal;

/** The entry point, which connects {@link Jury} to the process. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    // No option has such a type, and looking for their converters slows every start.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    System.exit(new Jury(terminal()).run(args));
  }

  static Terminal terminal() {
    PrintStream out =
        new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16),
            false,
            UTF_8);
    PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    Map<String, String> environment = System.getenv();
    boolean colour =
        isTerminal(1)
            && environment.getOrDefault("NO_COLOR", "").isEmpty()
            && !"dumb".equals(environment.get("TERM"));
    return new Terminal(System.in, out, err, colour, isTerminal(2), environment);
  }

  private static boolean isTerminal(int descriptor) {
    try {
      String target = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor)).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException notLinux) {
      return consoleIsTerminal();
    }
  }

  /**
   * From Java 22 there may be a console although the output is redirected, and a new method tells.
   */
  @SuppressWarnings(
      "SystemConsoleNull") // that method is called by its name, since this builds on Java 17
  private static boolean consoleIsTerminal() {
    Console console = System.console();
    try {
      return console != null
          && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }
}
