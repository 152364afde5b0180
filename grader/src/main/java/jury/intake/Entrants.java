package jury.intake;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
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
import jury.result.Account;
import jury.result.Ignored;
import jury.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * Gathers files under their contestants while a layout is read, and gives each a name of their own.
 */
final class Entrants {
  private final List<Draft> drafts = new ArrayList<>();
  private final Map<List<Object>, List<Draft>> byFoldedIdentity = new HashMap<>();

  /** One contestant's files so far. */
  static final class Draft {
    private final String name;
    private final Map<String, String> identity;
    private final @Nullable String system;
    private final Map<String, String> remarks = new LinkedHashMap<>();
    private final Map<String, String> spellingsByFolder = new HashMap<>();
    private final List<Entrant.Part> parts = new ArrayList<>();
    private final Map<String, List<Upload>> uploadsByName = new LinkedHashMap<>();
    private final List<Ignored> ignored = new ArrayList<>();

    private record Upload(Entrant.Part part, long number) {}

    private Draft(String name, Map<String, String> identity, @Nullable String system) {
      this.system = system;
      this.name = name;
      this.identity = identity;
    }

    void add(Entrant.Part part, Segment.Match match) {
      remarks.putAll(match.remarks());
      if (match.upload() == 0) {
        parts.add(part);
      } else {
        uploadsByName
            .computeIfAbsent(
                part.problem() + "/" + Names.fold(part.label()), unused -> new ArrayList<>())
            .add(new Upload(part, match.upload()));
      }
    }

    void leaveOut(String path, String why) {
      ignored.add(new Ignored(path, why));
    }

    /**
     * Of uploads with one name, the latest. A zip stays unless a later one has work for the same
     * thing, since part-1.zip and part-2.zip only look like two uploads of part.zip.
     */
    private List<Entrant.Part> latest(List<Upload> uploads, CaseIndex cases) {
      List<Entrant.Part> kept = new ArrayList<>();
      Map<String, Entrant.Part> keptByWork = new HashMap<>();
      for (Upload upload : uploads.stream().sorted(comparing(Upload::number).reversed()).toList()) {
        Entrant.Part part = upload.part();
        Set<String> work =
            uploads.size() > 1 && part.entry().isHolder()
                ? Glimpse.workIn(List.of(part), cases)
                : Set.of("the file itself");
        Optional<Entrant.Part> later =
            work.stream().sorted().map(keptByWork::get).filter(Objects::nonNull).findFirst();
        if (later.isPresent()) {
          leaveOut(part.path(), "gives way to the later upload " + later.get().path());
        } else {
          kept.add(part);
          work.forEach(each -> keptByWork.put(each, part));
        }
      }
      return kept;
    }

    private Entrant toEntrant(String distinctName, CaseIndex cases) {
      List<Entrant.Part> all = new ArrayList<>(parts);
      uploadsByName.values().forEach(uploads -> all.addAll(latest(uploads, cases)));
      Map<String, String> columns = new LinkedHashMap<>(identity);
      String number = columns.remove(Segment.NUMBER);
      columns.putAll(remarks);
      return new Entrant(
          Identity.of(
              distinctName,
              Collections.unmodifiableMap(columns),
              null,
              system == null || number == null ? null : new Account(system, number, name)),
          List.copyOf(all),
          List.copyOf(ignored));
    }
  }

  /**
   * The contestant that a layout's values name. Names that differ only in letter case or Unicode
   * form are one person's, unless they lie in one folder and are for one problem.
   */
  Draft named(Map<String, String> values, String parent) {
    String folder = parent + values.getOrDefault(Segment.PROBLEM, "");
    Map<String, String> identity = new LinkedHashMap<>(values);
    identity.remove(Segment.PROBLEM);
    String system = identity.remove(Segment.SYSTEM);
    String name = requireNonNull(identity.remove(Segment.CONTESTANT));
    List<Draft> alike =
        byFoldedIdentity.computeIfAbsent(
            List.of(Names.fold(name), identity), unused -> new ArrayList<>(1));
    Draft draft = alike.isEmpty() ? null : spelledSo(alike, name, folder);
    if (draft == null) {
      draft = new Draft(name, identity, system);
      alike.add(draft);
      drafts.add(draft);
    }
    draft.spellingsByFolder.put(folder, name);
    return draft;
  }

  /**
   * Of those whom a folder does not know by another spelling, the one with this, or else the first.
   */
  private static @Nullable Draft spelledSo(List<Draft> alike, String name, String folder) {
    return alike.stream()
        .filter(each -> each.spellingsByFolder.getOrDefault(folder, name).equals(name))
        .min(comparing(each -> !each.name.equals(name)))
        .orElse(null);
  }

  /** Namesakes get what tells them apart, such as their rooms, in brackets. */
  List<Entrant> list(CaseIndex cases) {
    Map<String, Long> counts =
        drafts.stream().collect(groupingBy(draft -> draft.name, Collectors.counting()));
    Set<String> taken = new HashSet<>(counts.keySet());
    List<Entrant> entrants = new ArrayList<>();
    for (Draft draft : drafts) {
      String name = draft.name;
      if (requireNonNull(counts.get(name)) > 1) {
        String details =
            draft.identity.values().stream()
                .filter(value -> !value.isEmpty())
                .collect(joining(", "));
        name = draft.name + " (" + (details.isEmpty() ? "1" : details) + ")";
        for (int number = 2; !taken.add(name); number++) {
          name = draft.name + " (" + number + ")";
        }
      }
      entrants.add(draft.toEntrant(name, cases));
    }
    entrants.sort(comparing(Entrant::name));
    return entrants;
  }
}
