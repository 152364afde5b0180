package jury.intake.layout;

import static java.util.stream.Collectors.joining;

import java.util.HashSet;
import java.util.List;
import java.util.stream.Stream;
import jury.settings.Settings;
import jury.text.Text;
import jury.text.UsageException;

/**
 * The path from the submissions to one contestant's files, such as {@code {room}/{contestant}}. Of
 * several patterns, the later ones take the work that the earlier ones leave.
 */
public final class Layout {
  /** All the files are one contestant's. */
  public static final Layout ONE_CONTESTANT = new Layout(List.of(List.of()));

  private final List<List<LayoutSegment>> patterns;

  private Layout(List<List<LayoutSegment>> patterns) {
    this.patterns = patterns;
  }

  /**
   * Reads patterns as the organizer writes them.
   *
   * @throws UsageException if one is not a layout; the message completes "The layout …"
   */
  public static Layout parse(List<String> texts) {
    if (texts.equals(List.of("."))) {
      return ONE_CONTESTANT;
    }
    return new Layout(texts.stream().map(Layout::pattern).toList());
  }

  private static List<LayoutSegment> pattern(String text) {
    List<LayoutSegment> segments =
        Text.split(text, '/').stream()
            .filter(part -> !part.equals("."))
            .map(LayoutSegment::parse)
            .toList();
    List<String> names = segments.stream().flatMap(segment -> segment.names().stream()).toList();
    if (!names.contains(LayoutSegment.CONTESTANT) || new HashSet<>(names).size() < names.size()) {
      throw new UsageException(
          "\""
              + text
              + "\" must have {contestant}, and no name twice, as in {room}/{contestant};"
              + " or be "
              + CourseSystem.all().stream().map(CourseSystem::text).collect(joining(", "))
              + ", or . for one contestant's files");
    }
    List<String> inner =
        segments.stream()
            .dropWhile(segment -> !segment.names().contains(LayoutSegment.CONTESTANT))
            .skip(1)
            .flatMap(segment -> segment.names().stream())
            .toList();
    for (String name : inner) {
      if (!List.of(LayoutSegment.PROBLEM, LayoutSegment.ATTEMPT, LayoutSegment.TIME)
          .contains(name)) {
        throw new UsageException(
            "\""
                + text
                + "\" has {"
                + name
                + "} inside a contestant's folder, where it can be no column; write * for it");
      }
    }
    return segments;
  }

  public static Layout of(List<LayoutSegment> prefix, String text) {
    return new Layout(List.of(pattern(text))).inside(prefix);
  }

  /** This layout, in the folders that some segments lead to. */
  Layout inside(List<LayoutSegment> prefix) {
    return new Layout(
        patterns.stream()
            .map(pattern -> Stream.concat(prefix.stream(), pattern.stream()).toList())
            .toList());
  }

  public Layout orElse(Layout other) {
    return new Layout(Stream.concat(patterns.stream(), other.patterns.stream()).toList());
  }

  List<List<LayoutSegment>> patterns() {
    return patterns;
  }

  /** Whether it is that of a course system's download, whose names leave no doubt. */
  public boolean isDownload() {
    return patterns.get(0).stream().anyMatch(segment -> !(segment instanceof WildcardSegment));
  }

  /** The patterns as {@link #parse} reads them. */
  public List<String> texts() {
    return patterns.stream()
        .map(
            pattern ->
                pattern.isEmpty()
                    ? "."
                    : pattern.stream().map(LayoutSegment::text).collect(joining("/")))
        .toList();
  }

  /** The value of {@code layout} in the contest file. */
  public String yaml() {
    String quoted = texts().stream().map(Settings::quoted).collect(joining(", "));
    return patterns.size() == 1 ? quoted : "[" + quoted + "]";
  }

  @Override
  public String toString() {
    return this == ONE_CONTESTANT
        ? "one contestant's files"
        : "layout " + String.join(", then ", texts());
  }
}
