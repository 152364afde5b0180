package jury.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import jury.testing.SharedCache;
import jury.testing.Workspace;
import org.apache.commons.io.IOUtils;

/**
 * Where Jury is run, and by whom.
 *
 * @param asStranger whether by a user with no name and no privilege, and not by the one who runs
 *     the tests
 */
record Setting(Place place, boolean asStranger) {
  private static final String STRANGER = "4242";

  enum Place {
    BUBBLEWRAP("bubblewrap", ""),
    CONTAINER("landlock", ""),
    OLDEST_LANDLOCK("landlock", "landlock-1");

    final String confinement;
    private final String choice;

    Place(String confinement, String choice) {
      this.confinement = confinement;
      this.choice = choice;
    }
  }

  /**
   * Only root can be somebody else. The property {@code settings} is a pattern that picks some; by
   * default each place is tried once.
   */
  static Stream<Setting> all() throws IOException {
    boolean root = Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    String picked =
        System.getProperty(
            "settings", root ? "BUBBLEWRAP|CONTAINER_AS_STRANGER|OLDEST_LANDLOCK" : ".*");
    return Stream.of(Place.values())
        .flatMap(place -> Stream.of(new Setting(place, false), new Setting(place, true)))
        .filter(setting -> (root || !setting.asStranger) && setting.toString().matches(picked));
  }

  @Override
  public String toString() {
    return place + (asStranger ? "_AS_STRANGER" : "");
  }

  /**
   * Jury, not yet started. The shared folder keeps what is slow to make, from one test to the next.
   */
  ProcessBuilder process(Workspace work, Path shared, String... args)
      throws IOException, InterruptedException {
    Path cache = Files.createDirectories(shared.resolve(toString()));
    ProcessBuilder jury = work.process(args);
    SharedCache.copyRunnerTo(cache);
    jury.environment().put("XDG_CACHE_HOME", cache.toString());
    jury.environment().put(Confinements.CHOICE, place.choice);
    List<String> command = new ArrayList<>(jury.command());
    if (place == Place.CONTAINER) {
      command.add(0, containerIn(shared).toString());
    }
    if (asStranger) {
      jury.environment().put("PATH", "/usr/bin:/bin");
      call("chown", "-R", STRANGER, work.root().toString(), cache.toString());
      call("chmod", "a+rx", shared.toString());
    }
    return jury.command(asUser(command));
  }

  List<String> asUser(List<String> command) {
    return asStranger
        ? Stream.concat(
                Stream.of("setpriv", "--reuid", STRANGER, "--regid", STRANGER, "--clear-groups"),
                command.stream())
            .toList()
        : command;
  }

  private static Path containerIn(Path shared) throws IOException, InterruptedException {
    Path program = shared.resolve("as-in-a-container");
    if (!Files.exists(program)) {
      Path source =
          Files.write(
              shared.resolve("container.c"),
              IOUtils.resourceToByteArray("/sandbox/as-in-a-container.c"));
      call("gcc", "-Wall", "-Werror", "-o", program.toString(), source.toString(), "-lseccomp");
    }
    return program;
  }

  private static void call(String... command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String said = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(said).isZero();
  }
}
