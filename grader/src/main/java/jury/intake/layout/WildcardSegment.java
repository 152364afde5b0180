package jury.intake.layout;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jury.intake.files.FileNode;
import jury.intake.handin.Sender;
import jury.intake.handin.Stamp;
import jury.intake.scan.PathIndex;
import jury.text.FileNames;
import jury.text.UsageException;
import jury.text.WrittenTime;
import org.jspecify.annotations.Nullable;

/** A segment of text, {@code *} and names in braces. A backslash makes the next character text. */
public final class WildcardSegment implements LayoutSegment {
  private static final Pattern PIECE =
      Pattern.compile("\\{([\\p{L}][\\p{L}\\p{N}_ -]*)}|(\\*)|\\\\(.)|([^{}])", Pattern.DOTALL);
  private static final String ANYTHING = "*";

  /** Editors leave these beside the contestants, when the whole folder is opened in one. */
  private static final Set<String> EDITORS_FOLDERS = Set.of(".idea", ".vscode", ".vs", ".github");

  private final String text;
  private final List<Piece> pieces = new ArrayList<>();
  private final List<String> gaps;
  private final List<String> names;
  private @Nullable Pattern regex;

  /** Some text, or a gap: a name from braces, or {@link #ANYTHING}. */
  private record Piece(String text, boolean gap) {}

  WildcardSegment(String text) {
    this.text = text;
    Matcher piece = PIECE.matcher(text);
    for (int at = 0; at < text.length(); at = piece.end()) {
      if (!piece.region(at, text.length()).lookingAt()) {
        throw new UsageException(
            "\"" + text + "\" has a brace that is not part of a name such as {contestant}");
      }
      boolean gap = piece.group(1) != null || piece.group(2) != null;
      pieces.add(
          new Piece(
              IntStream.rangeClosed(1, 4)
                  .mapToObj(piece::group)
                  .filter(Objects::nonNull)
                  .findFirst()
                  .orElseThrow(),
              gap));
    }
    gaps = pieces.stream().filter(Piece::gap).map(Piece::text).toList();
    names = gaps.stream().filter(gap -> !gap.equals(ANYTHING)).toList();
  }

  /** The text that matches this name and no other. */
  public static String escaped(String name) {
    String escaped = name.replaceAll("[{}*\\\\]", "\\\\$0");
    return LayoutSegment.parse(escaped) instanceof WildcardSegment ? escaped : "\\" + escaped;
  }

  @Override
  public String text() {
    return text;
  }

  @Override
  public boolean isPlainName() {
    return gaps.isEmpty();
  }

  @Override
  public List<String> names() {
    return names;
  }

  /** An archive or a program is known by its name with or without the extension. */
  @Override
  public @Nullable Match match(
      FileNode entry, ListedFolder folder, PathIndex cases, boolean problemKnown) {
    if (isPlainName()) {
      return regex(cases).matcher(entry.name()).matches()
          ? new Match(Map.of(), labelOf(entry))
          : null;
    }
    if (EDITORS_FOLDERS.contains(entry.name())
        || (entry instanceof FileNode.Folder && text.endsWith("." + ANYTHING))) {
      return null;
    }
    // In a contestant's folder, main.py and util.py are not two attempts.
    if (text.equals("{" + ATTEMPT + "}")
        && !entry.isContainer()
        && entry.baseName().chars().noneMatch(Character::isDigit)) {
      return null;
    }
    Match byBaseName =
        entry.isContainer() || isSomebodysProgram(entry, cases, problemKnown)
            ? match(entry.baseName(), entry, folder, cases)
            : null;
    // An output such as pots-012.out is no contestant's name, however well it fits.
    boolean mayBeWholeName =
        entry instanceof FileNode.File
            && (pieces.size() > 1 || text.equals(ANYTHING))
            && !(names().contains(CONTESTANT) && cases.isOutputName(entry.name()));
    return byBaseName == null && mayBeWholeName
        ? match(entry.name(), entry, folder, cases)
        : byBaseName;
  }

  /**
   * Explains an entry that does not match, if that is only for want of a time.
   *
   * @throws UsageException if so
   */
  void requireReadableTime(FileNode entry, ListedFolder folder, PathIndex cases) {
    if (names.contains(TIME)) {
      Pattern anyText = compile(cases, ".+?");
      for (String name : List.of(entry.baseName(), entry.name())) {
        Matcher found = anyText.matcher(name);
        if (found.matches()) {
          folder.timeIn(entry, found.group(groupName(gaps.indexOf(TIME))));
        }
      }
    }
  }

  /** A file such as {@code ann.cpp} stands for a contestant only if its problem is known. */
  private boolean isSomebodysProgram(FileNode entry, PathIndex cases, boolean problemKnown) {
    if (!(entry instanceof FileNode.File) || !cases.languages().isSource(entry.name())) {
      return false;
    }
    return !names().equals(List.of(CONTESTANT))
        || (!cases.isProblemName(FileNames.fold(entry.baseName()))
            && (problemKnown
                || cases.problems().size() == 1
                || cases.problemInName(entry.name()) != null));
  }

  private @Nullable Match match(String name, FileNode entry, ListedFolder folder, PathIndex cases) {
    if (text.equals("{" + PROBLEM + "}")) {
      String problem = cases.problemOfFolder(FileNames.fold(name));
      return problem == null ? null : new Match(Map.of(PROBLEM, problem), labelOf(entry));
    }
    if (text.equals("{" + CONTESTANT + "}")) {
      return Match.from(List.of(Sender.named(name)), labelOf(entry), Stamp.NONE);
    }
    Matcher found = regex(cases).matcher(name);
    if (!found.matches()) {
      return null;
    }

    Map<String, String> values = new LinkedHashMap<>();
    for (int gap = 0; gap < gaps.size(); gap++) {
      String value = found.group(groupName(gap));
      values.put(gaps.get(gap), gaps.get(gap).equals(PROBLEM) ? FileNames.fold(value) : value);
    }
    // In {contestant}_* the star is the file's own name.
    String rest = values.remove(ANYTHING);
    boolean restIsName =
        rest != null
            && text.endsWith(ANYTHING)
            && !text.endsWith("." + ANYTHING)
            && pieces.size() > 1;
    String contestant = values.remove(CONTESTANT);
    String attempt = values.remove(ATTEMPT);
    String time = values.remove(TIME);
    return new Match(
        values,
        Stream.ofNullable(contestant).map(Sender::named).toList(),
        restIsName ? rest + entry.name().substring(name.length()) : labelOf(entry),
        new Stamp("", attempt, time == null ? null : folder.timeIn(entry, time), false),
        0,
        false);
  }

  private static String labelOf(FileNode entry) {
    return entry.isContainer() ? "" : entry.name();
  }

  private Pattern regex(PathIndex cases) {
    if (regex == null) {
      regex = compile(cases, WrittenTime.regex());
    }
    return regex;
  }

  private Pattern compile(PathIndex cases, String time) {
    StringBuilder all = new StringBuilder();
    int gap = 0;
    for (int at = 0; at < pieces.size(); at++) {
      Piece piece = pieces.get(at);
      if (!piece.gap()) {
        all.append(Pattern.quote(piece.text()));
        continue;
      }
      String inside =
          switch (piece.text()) {
            case ANYTHING -> isExtensionAfterNumbers(at) ? "\\p{L}.*|7z" : ".*?";
            case PROBLEM -> anyProblem(cases);
            case ATTEMPT -> anyAttempt(at);
            case TIME -> time;
            default -> ".+?";
          };
      all.append("(?<").append(groupName(gap++)).append('>').append(inside).append(')');
    }
    return Pattern.compile(all.toString(), Pattern.DOTALL);
  }

  private static String groupName(int gap) {
    return "gap" + gap;
  }

  /** Such a star must not take the end of the time 14.00.05, or of the attempt 1.2. */
  private boolean isExtensionAfterNumbers(int star) {
    return star == pieces.size() - 1
        && text.endsWith("." + ANYTHING)
        && (names.contains(TIME) || names.contains(ATTEMPT));
  }

  private static String anyProblem(PathIndex cases) {
    return cases.problemNames().stream()
        .flatMap(name -> Stream.of(name, Normalizer.normalize(name, Normalizer.Form.NFD)))
        .map(Pattern::quote)
        .collect(joining("|", "(?iu:", ")"));
  }

  /**
   * Next to the contestant, an attempt has none of the punctuation between them, so that ann_lee_2
   * is ann_lee's. If there is none, it is a number.
   */
  private String anyAttempt(int attempt) {
    int contestant = pieces.indexOf(new Piece(CONTESTANT, true));
    if (contestant < 0) {
      return ".+?";
    }
    List<Piece> between =
        pieces.subList(Math.min(attempt, contestant) + 1, Math.max(attempt, contestant));
    if (between.stream().anyMatch(Piece::gap)) {
      return ".+?";
    }
    String punctuation =
        between.stream()
            .map(Piece::text)
            .filter(symbol -> !Character.isLetterOrDigit(symbol.codePointAt(0)))
            .map(symbol -> "\\" + symbol)
            .collect(joining());
    return punctuation.isEmpty() ? "\\d+" : "[^" + punctuation + "]+?";
  }
}
