package jury.contest;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.Setting;
import jury.config.Values;
import jury.result.RankingRules;
import jury.result.RoundIds;
import jury.sandbox.HostTools;
import jury.settings.Settings;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.UsageException;

/** Reads a contest file that has {@code rounds}, and the files that it lists. */
final class RoundsParser {
  /** What a round takes from the file that lists it, unless it states its own. */
  private static final List<Setting<?>> INHERITED =
      List.of(Keys.ROSTER, Keys.ROSTER_ENCODING, Keys.LANGUAGES, Keys.RANKING);

  /** These are about a whole field, so a round's own count only when it is graded alone. */
  private static final List<Setting<?>> OF_STANDINGS =
      List.of(Keys.TIE_BREAKS, Keys.DIVISIONS, Keys.AWARDS);

  private static final List<Setting<?>> OF_THE_WHOLE =
      List.of(Keys.TITLE, Keys.ROUNDS, Keys.PUBLIC_COLUMNS, Keys.ADJUSTMENTS);

  /** A round's file, which has been read but whose problems have not been looked for. */
  private record Listed(String id, Path file, Layer layer, Values own) {
    List<String> problems() {
      return List.copyOf(layer.written().section(Keys.PROBLEMS.key()).keys());
    }

    /** Those that are meant by the round's id, a problem's, or both, as in day1/sum. */
    List<String> problemsCalled(String name) {
      return problems().stream()
          .filter(
              problem ->
                  Stream.of(id, problem, RoundIds.inRound(id, problem))
                      .map(FileNames::fold)
                      .anyMatch(FileNames.fold(name)::equals))
          .toList();
    }
  }

  private final Path file;
  private final Values top;
  private final Values options;

  private RoundsParser(Path file, Values top, Values options) {
    this.file = file;
    this.top = top;
    this.options = options;
  }

  static Rounds read(Path file, Layer layer, Values options) {
    return new RoundsParser(file, ContestFileParser.values(layer), options).read();
  }

  /** The refusal of a command that works on one contest. */
  static UsageException giveOneRound(Path file, Layer layer) {
    List<String> files =
        requireNonNull(Keys.ROUNDS.readFrom(layer)).values().stream().map(FileNames::of).toList();
    return new UsageException(
        FileNames.of(file)
            + " lists rounds, and this command works on one at a time; give it "
            + Text.alternatives(files));
  }

  private Rounds read() {
    refuseKeysOfOneRound();
    List<Listed> listed = list();
    requireSensibleChoice(listed);
    Rounds rounds = new Rounds(top.overriddenBy(options), new ArrayList<>(), new ArrayList<>());
    try {
      UsageException.collect(
          listed,
          round ->
              (chosenIn(round).isEmpty() ? rounds.leftOut() : rounds.chosen()).add(open(round)));
      return rounds;
    } catch (UsageException e) {
      rounds.close();
      throw e;
    }
  }

  private void refuseKeysOfOneRound() {
    for (Setting<?> key : Keys.OF_CONTEST) {
      if (top.has(key)
          && Stream.of(INHERITED, OF_STANDINGS, OF_THE_WHOLE)
              .noneMatch(allowed -> allowed.contains(key))) {
        throw top.fault(key, "cannot go with rounds; move it to the file of each round it is for");
      }
    }
  }

  private List<Listed> list() {
    Map<String, Path> files = requireNonNull(top.get(Keys.ROUNDS));
    List<Listed> listed = new ArrayList<>();
    UsageException.collect(
        List.copyOf(files.keySet()),
        id -> listed.add(listed(id, requireNonNull(files.get(id)), listed)));
    return listed;
  }

  private Listed listed(String id, Path round, List<Listed> earlier) {
    String gives = "gives " + id + " " + FileNames.of(round);
    if (!ContestFileParser.isId(id)) {
      throw top.fault(Keys.ROUNDS, "cannot have the id \"" + id + "\"; use one such as day1");
    }
    if (!Contest.isFile(round)) {
      throw top.fault(Keys.ROUNDS, gives + ", which is no contest file such as day1/jury.yaml");
    }
    if (HostTools.real(round).equals(HostTools.real(file))) {
      throw top.fault(Keys.ROUNDS, gives + ", which is this file itself; give the round's own");
    }
    for (Listed other : earlier) {
      if (FileNames.fold(other.id()).equals(FileNames.fold(id))) {
        throw top.fault(Keys.ROUNDS, "has both " + other.id() + " and " + id + "; rename one");
      }
      if (HostTools.real(other.file()).equals(HostTools.real(round))) {
        throw top.fault(
            Keys.ROUNDS, gives + ", which " + other.id() + " has too; give each its own");
      }
    }
    Layer layer = Layer.ofFile(round);
    Settings written = layer.written();
    if (written.has(Keys.ROUNDS.key())) {
      throw written.fault(
          Keys.ROUNDS.key(),
          "cannot be in a file that is itself a round; list them all in " + FileNames.of(file));
    }
    ContestFileParser.requireProblems(written);
    return new Listed(id, round, layer, ContestFileParser.values(layer));
  }

  private void requireSensibleChoice(List<Listed> listed) {
    for (String name : options.get(Keys.PROBLEM, List.of())) {
      if (listed.stream().allMatch(round -> round.problemsCalled(name).isEmpty())) {
        List<String> known = new ArrayList<>(listed.stream().map(Listed::id).toList());
        for (Listed round : listed) {
          round.problems().forEach(problem -> known.add(RoundIds.inRound(round.id(), problem)));
        }
        throw new UsageException(
            FileNames.of(file)
                + " has no round or problem \""
                + name
                + "\"; give --problem one of: "
                + Text.abbreviatedList(known));
      }
    }
    if (listed.stream().mapToInt(round -> chosenIn(round).size()).sum() > 1) {
      ProblemSelection.refuseOptionsForOneProblem(options, FileNames.of(file));
    }
  }

  private List<String> chosenIn(Listed round) {
    List<String> names = options.get(Keys.PROBLEM);
    if (names == null) {
      return round.problems();
    }
    return names.stream().flatMap(name -> round.problemsCalled(name).stream()).distinct().toList();
  }

  private Rounds.Round open(Listed round) {
    requireSameRanking(round.own());
    Values stated = top.only(INHERITED);
    if (round.own().has(Keys.ROSTER)) {
      stated = stated.without(Keys.ROSTER_ENCODING);
    }
    stated = stated.overriddenBy(round.own());
    if (options.has(Keys.PUBLIC_COLUMNS)) {
      stated = stated.without(Keys.PUBLIC_COLUMNS);
    }
    List<String> unused = new ArrayList<>();
    for (Setting<?> key : OF_STANDINGS) {
      stated = stated.without(key);
      if (round.own().has(key) && !top.has(key)) {
        String remark = "counts only when this round is graded alone; for the whole, put it in ";
        unused.add(round.layer().written().about(key.key(), remark + FileNames.of(file)));
      }
    }
    return new Rounds.Round(round.id(), round.file(), contest(round, stated), unused);
  }

  private Contest contest(Listed round, Values stated) {
    List<String> chosen = chosenIn(round);
    Values given =
        chosen.isEmpty()
            ? options.only(List.of(Keys.LANGUAGES, Keys.ZIP_ENCODING))
            : options.without(Keys.PUBLIC_COLUMNS).replacing(Keys.PROBLEM, chosen);
    Contest contest =
        Rounds.about(
            round.file(), () -> ContestFileParser.read(round.file(), round.layer(), stated, given));
    List<Path> ownFiles = new ArrayList<>(contest.ownFiles());
    ownFiles.add(file);
    ownFiles.addAll(top.all(Keys.ROSTER));
    return contest.withOwnFiles(ownFiles);
  }

  /** The ranking decides which attempts count, so rounds that differ in it cannot be added up. */
  private void requireSameRanking(Values round) {
    RankingRules.Method whole = top.get(Keys.RANKING, RankingRules.Method.POINTS);
    if (round.get(Keys.RANKING, whole) != whole) {
      throw round.fault(
          Keys.RANKING,
          "differs from that of "
              + FileNames.of(file)
              + ", which is "
              + whole
              + "; state it there, for all the rounds");
    }
  }
}
