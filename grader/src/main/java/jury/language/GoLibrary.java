package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jury.sandbox.Execution;

/**
 * The packages of Go's library that contest programs use, compiled. From 1.20 Go ships only their
 * sources. It takes a package from here if the fingerprint fits, and compiles any other as usual.
 */
record GoLibrary() implements Accelerator {
  private static final String USE_INSTALLED = "GODEBUG=installgoroot=all";

  /** It fails, and so makes nothing, if this Go has a compiled library of its own. */
  private static final String SCRIPT =
      """
      ! ls "$("$0" env GOROOT)"/pkg/*/fmt.a &&
      "$0" install -pkgdir "$PWD/$1" $("$0" list -deps bufio bytes container/... fmt io/ioutil log \
        math/... os regexp runtime/debug sort strconv strings time unicode/...) \
        $("$0" list -deps cmp maps slices)
      """;

  private static final Pattern ERROR_IN_SOURCE = Pattern.compile("(?m)^[^/\\s].*\\.go:\\d+:");

  @Override
  public boolean fits(Language language) {
    return language.compile().indexOf("{tool}") == 0 && language.compile().indexOf("build") == 1;
  }

  @Override
  public boolean helps(Program program) {
    return true;
  }

  @Override
  public Preparation preparation(Toolchain toolchain) {
    String go = toolchain.tool().toString();
    return new Preparation(
        List.of("/usr/bin/env", USE_INSTALLED, "/bin/sh", "-c", SCRIPT, go, Compilation.OUT),
        Map.of());
  }

  @Override
  public List<String> compileCommand(List<String> plain, Path folder) {
    List<String> command = new ArrayList<>(plain);
    command.addAll(2, List.of("-pkgdir", folder.toString()));
    command.addAll(0, List.of("/usr/bin/env", USE_INSTALLED));
    return command;
  }

  @Override
  public boolean hadNoPartIn(Execution failure) {
    String said = new String(failure.stderr(), UTF_8);
    return failure.exited() && ERROR_IN_SOURCE.matcher(said).find() && !said.contains(toString());
  }

  @Override
  public String toString() {
    return "go-library";
  }
}
