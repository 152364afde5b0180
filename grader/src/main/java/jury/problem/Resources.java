package jury.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import jury.model.BuiltIn;
import org.apache.commons.io.IOUtils;

/** The files about a built-in problem that ship in the jar. */
public final class Resources {
  private Resources() {}

  public static String text(BuiltIn builtIn, String name) {
    try {
      return IOUtils.resourceToString("/jury/" + builtIn.id() + "/" + name, UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
