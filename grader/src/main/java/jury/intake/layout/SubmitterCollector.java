package jury.intake.layout;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.Sender;
import jury.intake.scan.PathIndex;
import jury.intake.scan.QuickScan;
import jury.intake.scan.Submitter;
import jury.result.Account;
import jury.text.FileNames;
import org.jspecify.annotations.Nullable;

/**
 * Gathers files under their contestants while a layout is read, and gives each a name of their own.
 */
final class SubmitterCollector {
  private final List<SubmitterBuilder> builders = new ArrayList<>();
  private final Map<List<Object>, List<SubmitterBuilder>> byFoldedIdentity = new HashMap<>();

  /** One contestant's files so far. */
  static final class SubmitterBuilder {
    private final Sender sender;
    private final Map<String, String> columns;
    private final Map<String, String> spellingsByFolder = new HashMap<>();
    private final List<Submitter.SubmittedEntry> parts = new ArrayList<>();
    private final Map<List<Object>, List<Upload>> uploadsByName = new LinkedHashMap<>();
    private final List<Submitter.LeftOut> leftOut = new ArrayList<>();

    private record Upload(Submitter.SubmittedEntry part, long number) {}

    private SubmitterBuilder(Sender sender, Map<String, String> columns) {
      this.sender = sender;
      this.columns = columns;
    }

    void add(Submitter.SubmittedEntry part, LayoutSegment.Match match) {
      if (match.receipt()) {
        leaveOut(part, "is the course system's receipt");
      } else if (match.upload() == 0) {
        parts.add(part);
      } else {
        uploadsByName
            .computeIfAbsent(
                Arrays.asList(part.problem(), FileNames.fold(part.label()), part.stamp()),
                unused -> new ArrayList<>())
            .add(new Upload(part, match.upload()));
      }
    }

    void addMisfit(Submitter.SubmittedEntry part) {
      leftOut.add(new Submitter.LeftOut(part, "does not fit the layout", true));
    }

    private void leaveOut(Submitter.SubmittedEntry part, String why) {
      leftOut.add(new Submitter.LeftOut(part, why, false));
    }

    /**
     * Keeps the latest of the uploads with one name. An older zip is dropped only if a later one
     * covers the same case or problem, because part-1.zip and part-2.zip may be different files.
     */
    private List<Submitter.SubmittedEntry> latest(List<Upload> uploads, PathIndex cases) {
      List<Submitter.SubmittedEntry> kept = new ArrayList<>();
      Map<String, Submitter.SubmittedEntry> keptByWork = new HashMap<>();
      for (Upload upload : uploads.stream().sorted(comparing(Upload::number).reversed()).toList()) {
        Submitter.SubmittedEntry part = upload.part();
        Set<String> work =
            uploads.size() > 1 && part.entry().isContainer()
                ? QuickScan.workIn(List.of(part), cases)
                : Set.of("the file itself");
        Optional<Submitter.SubmittedEntry> later =
            work.stream().sorted().map(keptByWork::get).filter(Objects::nonNull).findFirst();
        if (later.isPresent()) {
          leaveOut(part, "gives way to the later upload " + later.get().path());
        } else {
          kept.add(part);
          work.forEach(each -> keptByWork.put(each, part));
        }
      }
      return kept;
    }

    private Submitter toSubmitter(String distinctName, PathIndex cases) {
      List<Submitter.SubmittedEntry> all = new ArrayList<>(parts);
      uploadsByName.values().forEach(uploads -> all.addAll(latest(uploads, cases)));
      Map<String, String> known = new LinkedHashMap<>(columns);
      if (all.stream().anyMatch(part -> part.stamp().markedLate())) {
        known.put("late", "yes");
      }
      return new Submitter(
          ContestantInfo.of(
              distinctName, Collections.unmodifiableMap(known), null, sender.account()),
          sender,
          List.copyOf(all),
          List.copyOf(leftOut));
    }

    /**
     * What may be published beside the name. Gradescope's numbers are the school's, and private.
     */
    private String details() {
      Stream<String> number =
          Stream.ofNullable(sender.account())
              .filter(account -> !account.system().equals(Account.GRADESCOPE))
              .map(Account::number);
      return Stream.concat(columns.values().stream(), number)
          .filter(value -> !value.isEmpty())
          .collect(joining(", "));
    }
  }

  /**
   * The contestant that a sender and a layout's columns make. Names that differ only in letter case
   * or Unicode form are one person's, unless they lie in one folder and are for one problem.
   */
  SubmitterBuilder named(Sender sender, Map<String, String> values, String parent) {
    String folder = parent + values.getOrDefault(LayoutSegment.PROBLEM, "");
    Map<String, String> columns = new LinkedHashMap<>(values);
    columns.remove(LayoutSegment.PROBLEM);
    String name = sender.name();
    String number = sender.account() == null ? "" : sender.account().number();
    List<SubmitterBuilder> alike =
        byFoldedIdentity.computeIfAbsent(
            List.of(FileNames.fold(name), number, sender.email(), columns),
            unused -> new ArrayList<>(1));
    SubmitterBuilder builder = alike.isEmpty() ? null : spelledSo(alike, name, folder);
    if (builder == null) {
      builder = new SubmitterBuilder(sender, columns);
      alike.add(builder);
      builders.add(builder);
    }
    builder.spellingsByFolder.put(folder, name);
    return builder;
  }

  /**
   * Skips the candidates already seen in this folder under another spelling. Of the rest, returns
   * the one with exactly this name, or else the first.
   */
  private static @Nullable SubmitterBuilder spelledSo(
      List<SubmitterBuilder> alike, String name, String folder) {
    return alike.stream()
        .filter(each -> each.spellingsByFolder.getOrDefault(folder, name).equals(name))
        .min(comparing(each -> !each.sender.name().equals(name)))
        .orElse(null);
  }

  /**
   * The contestants by name. Namesakes get what tells them apart, such as their rooms, in brackets.
   */
  List<Submitter> list(PathIndex cases) {
    Map<String, Long> counts =
        builders.stream()
            .collect(groupingBy(builder -> builder.sender.name(), Collectors.counting()));
    Set<String> taken = new HashSet<>(counts.keySet());
    List<Submitter> submitters = new ArrayList<>();
    for (SubmitterBuilder builder : builders) {
      String name = builder.sender.name();
      if (requireNonNull(counts.get(name)) > 1) {
        String details = builder.details();
        name = builder.sender.name() + " (" + (details.isEmpty() ? "1" : details) + ")";
        for (int number = 2; !taken.add(name); number++) {
          name = builder.sender.name() + " (" + number + ")";
        }
      }
      submitters.add(builder.toSubmitter(name, cases));
    }
    submitters.sort(comparing(Submitter::name));
    return submitters;
  }
}
