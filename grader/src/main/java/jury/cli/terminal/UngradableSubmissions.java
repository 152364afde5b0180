package jury.cli.terminal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Those who handed in something that could not be graded, and why. */
final class UngradableSubmissions {
  private final List<String> lines = new ArrayList<>();

  void add(String contestant, List<String> causes) {
    causes.forEach(cause -> lines.add("  " + contestant + ": " + cause));
  }

  void print(Consumer<String> out) {
    if (!lines.isEmpty()) {
      out.accept("Handed in, but could not be used:");
      lines.forEach(out);
    }
  }
}
