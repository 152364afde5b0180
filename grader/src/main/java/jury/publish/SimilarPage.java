package jury.publish;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.evidence.ContestPrograms;
import jury.evidence.Findings;
import jury.evidence.Group;
import jury.evidence.Match;
import jury.evidence.WrongOutputs;
import jury.similarity.ComparedProgram;
import jury.similarity.MatchingPart;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/** The private page of similar programs. {@code page/similar.js} describes its one block. */
final class SimilarPage {
  private static final String MARK = "<meta name=\"generator\" content=\"jury similar\">";

  /** Once the page has this many pairs or this much source, it takes no further group. */
  private static final int MAX_PAIRS = 600;

  private static final int MAX_SOURCE_CHARS = 8 << 20;

  /** All the pairs of twelve programs. */
  private static final int MAX_PAIRS_OF_GROUP = 66;

  private final Findings findings;

  /** Each text is in the page once, and is known by its place. */
  private final Map<String, Integer> texts = new LinkedHashMap<>();

  private long sourceChars;

  record Side(
      String owner,
      boolean reference,
      @Nullable String fullName,
      @Nullable String room,
      @Nullable String seat,
      List<String> paths,
      List<Integer> texts) {}

  record ShownPair(
      List<Side> sides,
      int percent,
      List<String> grounds,
      List<WrongOutputs.Shared> wrongOutputs,
      List<String> otherProblems,
      @Nullable String sharedRoom,
      List<MatchingPart> parts) {}

  record ShownGroup(
      String problem,
      boolean standsOut,
      boolean commonCode,
      List<String> members,
      List<ShownPair> pairs,
      int pairsLeftOut) {}

  record Data(
      String title,
      long programs,
      boolean withReport,
      Map<String, long[]> histograms,
      List<ShownGroup> groups,
      int groupsLeftOut,
      List<String> notCompared,
      List<String> texts) {}

  private SimilarPage(Findings findings) {
    this.findings = findings;
  }

  static void write(OutputStream out, Findings findings, boolean withReport) throws IOException {
    PageFrame frame =
        PageFrame.of(
            "similar.html",
            List.of("style.css", "similar.css"),
            List.of("dom.js", "sidebyside.js", "similar.js"));
    frame.start().writeTo(out);
    PageFrame.writeBlock(out, "similar", new SimilarPage(findings).data(withReport));
    frame.end().writeTo(out);
  }

  /** Whether a file is such a page. */
  static boolean recognises(Path file) {
    return Files.isRegularFile(file)
        && Files.isReadable(file)
        && new String(Content.of(file).head(256), ISO_8859_1).contains(MARK);
  }

  private Data data(boolean withReport) {
    List<ShownGroup> groups = new ArrayList<>();
    int pairs = 0;
    for (Findings.Finding finding : findings.ranked()) {
      if (pairs >= MAX_PAIRS || sourceChars >= MAX_SOURCE_CHARS) {
        break;
      }
      ShownGroup group = shown(finding);
      groups.add(group);
      pairs += group.pairs().size();
    }
    return new Data(
        requireNonNullElse(findings.contest().title(), ""),
        findings.contest().count(ComparedProgram.Origin.CONTESTANT),
        withReport,
        findings.histograms(),
        groups,
        findings.ranked().size() - groups.size(),
        findings.contest().notCompared(),
        List.copyOf(texts.keySet()));
  }

  /** A pair that repeats the texts and the grounds of another has nothing new to show. */
  private ShownGroup shown(Findings.Finding finding) {
    Group group = finding.group();
    List<ShownPair> pairs = new ArrayList<>();
    Set<List<List<String>>> seen = new HashSet<>();
    for (Match match : group.matches()) {
      List<String> grounds = findings.grounds(match);
      boolean hasRoom =
          pairs.isEmpty() || (pairs.size() < MAX_PAIRS_OF_GROUP && sourceChars < MAX_SOURCE_CHARS);
      if (hasRoom
          && seen.add(
              List.of(match.pair().first().texts(), match.pair().second().texts(), grounds))) {
        pairs.add(
            new ShownPair(
                List.of(side(match.pair().first()), side(match.pair().second())),
                Findings.percent(match),
                grounds,
                match.wrongOutputs(),
                findings.otherProblems(match),
                findings.sharedRoom(match),
                findings.matchingParts(match.pair())));
      }
    }
    return new ShownGroup(
        group.problem(),
        finding.standsOut(),
        group.isCommonCode(),
        group.members(),
        pairs,
        group.matches().size() - pairs.size());
  }

  private Side side(ComparedProgram program) {
    ContestPrograms.Provenance from = findings.contest().provenanceOf(program);
    return new Side(
        program.owner(),
        program.origin() == ComparedProgram.Origin.REFERENCE,
        from.owner().fullName(),
        from.owner().room(),
        from.owner().seat(),
        from.paths(),
        program.texts().stream().map(this::placeOf).toList());
  }

  private int placeOf(String text) {
    Integer known = texts.putIfAbsent(text, texts.size());
    if (known != null) {
      return known;
    }
    sourceChars += text.length();
    return texts.size() - 1;
  }
}
