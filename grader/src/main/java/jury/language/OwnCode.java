package jury.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jury.result.SourceRecord;
import jury.result.WarningRecord;
import jury.text.Content;
import jury.text.TextNormalizer;

/** The contestant's own part of a program, as the report keeps it. */
public final class OwnCode {
  private static final int MAX_CHARS = 64 << 10;

  private final Program handedIn;

  /** What tools' messages call each file that was handed in and built, the main one first. */
  private final Map<String, String> namesInMessages = new LinkedHashMap<>();

  /**
   * @param built the same program with any of the problem's files, which may have replaced or
   *     renamed some. It shares the arrays of those that it kept
   */
  @SuppressWarnings("ReferenceEquality")
  public OwnCode(Program handedIn, Program built) {
    this.handedIn = handedIn;
    BuildNames names = new BuildNames(built);
    List<String> mainFirst = new ArrayList<>(handedIn.files().keySet());
    mainFirst.sort(Comparator.comparing(name -> !name.equals(handedIn.entry())));
    for (String name : mainFirst) {
      byte[] own = handedIn.files().get(name);
      built.files().keySet().stream()
          .filter(path -> built.files().get(path) == own)
          .min(Comparator.comparing(path -> !path.equals(name)))
          .ifPresent(path -> namesInMessages.put(name, names.inMessages(path)));
    }
  }

  /** The files, with as much of their text as fits in the bound that they share. */
  public List<SourceRecord> sources() {
    List<SourceRecord> sources = new ArrayList<>();
    int room = MAX_CHARS;
    for (Map.Entry<String, String> file : namesInMessages.entrySet()) {
      String name = file.getKey();
      String builtAs = file.getValue().equals(name) ? null : file.getValue();
      byte[] bytes = requireNonNull(handedIn.files().get(name));
      String sha256 = Content.of(bytes).digest();
      // Compilers count a lone CR as the end of a line too.
      String text =
          new String(TextNormalizer.withoutByteOrderMark(bytes), UTF_8)
              .replace("\r\n", "\n")
              .replace('\r', '\n');
      if (text.contains("\0") && !handedIn.isSource(name)) {
        sources.add(new SourceRecord(name, builtAs, sha256, null, null));
        continue;
      }
      boolean cut = text.length() > room;
      String kept = cut ? text.substring(0, text.lastIndexOf('\n', room - 1) + 1) : text;
      room -= kept.length();
      sources.add(new SourceRecord(name, builtAs, sha256, kept, cut ? true : null));
    }
    return sources;
  }

  /** The warnings of undefined behaviour that a build gave about these files. */
  public List<WarningRecord> warningsOf(Build.Ready build) {
    Map<String, String> ownNames = new HashMap<>();
    namesInMessages.forEach((name, called) -> ownNames.put(called, name));
    String code =
        handedIn.files().values().stream()
            .map(file -> new String(file, UTF_8))
            .collect(joining("\n"));
    return Warnings.in(build.compilerOutput, ownNames, code);
  }
}
