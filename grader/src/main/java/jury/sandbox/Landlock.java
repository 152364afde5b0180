package jury.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.storage.Scratch;

/**
 * Boxes that need no namespace and no privilege; {@code landlock.h} says how they hold.
 *
 * @param latestVersion of Landlock, beyond which nothing is used even if the kernel has it
 */
record Landlock(NativeHelpers runner, List<Path> secrets, int latestVersion)
    implements Confinement {
  static final String NAME = "landlock";

  /** Tools do without a file that is absent, but may give up if it is there and closed to them. */
  private static final List<Path> ALSO_READABLE =
      Stream.of(
              "/dev/random",
              "/dev/urandom",
              "/proc/cpuinfo",
              "/proc/meminfo",
              "/proc/stat",
              "/etc/ssl/openssl.cnf")
          .map(Path::of)
          .toList();

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public Box open(Box.BoxEnvironment environment, Box.Contents program, Box.ResourceLimits limits)
      throws IOException {
    // Other boxes keep their files in the temporary folder.
    List<Path> hidden =
        Stream.concat(secrets.stream(), Stream.of(HostTools.real(Scratch.usualParent()))).toList();
    List<Path> readable =
        new ArrayList<>(new Mounts(environment.visible(), hidden, false).withoutSecrets());
    readable.addAll(ALSO_READABLE);
    Scratch home = Scratch.create();
    try {
      RunnerBox.Folders folders = new RunnerBox.Folders(HostTools.real(home.path()).toString());
      Files.createDirectory(Path.of(folders.program()));
      Files.createDirectory(Path.of(folders.work()));
      NamedPipeChannel channel = environment.pipes();
      List<String> command = new ArrayList<>(List.of(runner.program().toString()));
      command.addAll(
          folders.arguments(limits, channel, channel == null ? "" : channel.folder().toString()));
      command.add(String.valueOf(latestVersion));
      Map<String, String> variables = environment.variablesIn(folders.work());
      RunnerBox.Launch launch =
          new RunnerBox.Launch(runner, command, variables, folders, readable, home);
      return new DiskSpaceCheckingBox(new RunnerBox(launch, program, limits));
    } catch (IOException e) {
      home.close();
      throw e;
    }
  }
}
