package jury.format.icpc;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import jury.format.Listing;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/**
 * Tells a package whose cases have yet to be made. Graded on those that it has, wrong programs
 * would pass.
 */
record UngeneratedData(Listing root) {

  /**
   * Refuses a package with fewer secret cases than its {@code generators.yaml} lists, or with a
   * script and none.
   */
  void refuse(boolean needsAnswers) {
    Set<String> secret = root.inside("data").inside("secret").filesBelow().keySet();
    long inputs = count(secret, "in");
    long present =
        needsAnswers ? Math.min(inputs, count(secret, "ans") + count(secret, "out")) : inputs;
    Path listing = root.inside("generators").file("generators.yaml");
    long listed = listing == null ? 0 : casesIn(Settings.read(listing).section("data"), "secret");
    if (listing != null && present < listed) {
      throw refusal(
          "has "
              + present
              + " of the "
              + Text.count(listed, "secret case")
              + " that generators/generators.yaml lists; run bt generate, of BAPCtools, in it");
    }
    List<String> scripts =
        root.inside("data").files().keySet().stream()
            .filter(name -> name.matches("generat(or|e)\\w*(\\.sh|\\.py)?"))
            .toList();
    if (!scripts.isEmpty() && inputs == 0) {
      throw refusal("has no secret case; run data/" + scripts.get(0));
    }
  }

  private UsageException refusal(String lack) {
    return new UsageException(
        "the data of " + FileNames.of(root.folder()) + " is not generated yet: it " + lack);
  }

  private static long count(Set<String> paths, String extension) {
    return paths.stream()
        .filter(path -> FileNames.extension(path).equalsIgnoreCase(extension))
        .count();
  }

  /**
   * At least so many cases come of an entry. A folder's entries are under {@code data}, as a map or
   * a list of maps.
   */
  private static long casesIn(Settings parent, String name) {
    if (!parent.isSection(name)) {
      return parent.has(name) ? 1 : 0;
    }
    Settings entry = parent.section(name);
    if (!entry.has("data")) {
      return Stream.of("generate", "copy", "in").anyMatch(entry::has) ? 1 : 0;
    }
    return (entry.isList("data") ? entry.sections("data") : List.of(entry.section("data")))
        .stream()
            .mapToLong(
                entries -> entries.keys().stream().mapToLong(each -> casesIn(entries, each)).sum())
            .sum();
  }
}
