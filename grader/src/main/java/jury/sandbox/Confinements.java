package jury.sandbox;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jury.storage.PreparedFileStore;
import jury.text.UsageException;
import org.apache.commons.io.function.IOSupplier;

/**
 * Finds the confinement that works on this machine, or says why none does and what to do about it.
 */
final class Confinements {
  /** The variable that forces one confinement. */
  static final String CHOICE = "JURY_CONFINEMENT";

  static final String INSTALL =
      " On Debian or Ubuntu: sudo apt install bubblewrap gcc libc6-dev libseccomp-dev.";

  private static final Pattern LANDLOCK = Pattern.compile(Landlock.NAME + "(?:-([1-9]))?");
  private static final Box.ResourceLimits TRIAL =
      new Box.ResourceLimits(1, 1, 1, 1, 1, false, false);

  private Confinements() {}

  /** The confinement in force, and why any better one is not. */
  record Chosen(Confinement confinement, NativeHelpers runner, List<String> passedOver) {}

  /**
   * Bubblewrap, which hides more; or else Landlock, which needs no namespace.
   *
   * @throws NoConfinement if neither starts
   */
  static Chosen choose(HostTools tools, PreparedFileStore store, List<Path> secrets) {
    if (!System.getProperty("os.name").equals("Linux")) {
      throw new NoConfinement("it needs Linux. Use Jury's container image or, on Windows, WSL.");
    }
    String choice = tools.variable(CHOICE);
    Matcher landlock = LANDLOCK.matcher(choice);
    if (!choice.isEmpty() && !choice.equals(Bubblewrap.NAME) && !landlock.matches()) {
      throw new UsageException(CHOICE + " must be bubblewrap or landlock, not \"" + choice + "\"");
    }
    NativeHelpers runner = RunnerSource.compiled(tools, store);
    Map<String, IOSupplier<Confinement>> candidates = new LinkedHashMap<>();
    candidates.put(Bubblewrap.NAME, () -> new Bubblewrap(tools, runner, secrets));
    boolean capped = landlock.matches() && landlock.group(1) != null;
    int latestVersion = capped ? Integer.parseInt(landlock.group(1)) : Integer.MAX_VALUE;
    candidates.put(Landlock.NAME, () -> new Landlock(runner, secrets, latestVersion));
    candidates.keySet().removeIf(name -> !choice.isEmpty() && !choice.startsWith(name));
    List<String> failures = new ArrayList<>();
    for (Map.Entry<String, IOSupplier<Confinement>> candidate : candidates.entrySet()) {
      try {
        Confinement confinement = candidate.getValue().get();
        confinement
            .open(new Box.BoxEnvironment(List.of(), Map.of(), null), Box.Contents.NONE, TRIAL)
            .close();
        return new Chosen(confinement, runner, failures);
      } catch (IOException e) {
        failures.add(candidate.getKey() + " does not start (" + UsageException.why(e) + ")");
      }
    }
    throw new NoConfinement(
        String.join(", and ", failures)
            + ". Bubblewrap needs user namespaces. Landlock needs Linux 5.13 or later with it enabled and, in a container, Docker 23 or later."
            + INSTALL);
  }
}
