package jury.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.FileVisitOption.FOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import jury.config.Keys;
import jury.contest.Contest;
import jury.contest.ContestOrRounds;
import jury.contest.Rounds;
import jury.contest.SubmissionsOpener;
import jury.contest.roster.AttemptSettings;
import jury.contest.roster.RosterSettings;
import jury.contest.roster.RosterSettings.ContestantList;
import jury.contest.roster.RoundJoiner;
import jury.evidence.ContestPrograms;
import jury.evidence.ContestPrograms.Provenance;
import jury.intake.Submissions;
import jury.intake.handin.Attempt;
import jury.intake.handin.ContestantInfo;
import jury.intake.handin.HandIn;
import jury.intake.handin.ProblemSubmission;
import jury.intake.handin.SubmittedFile;
import jury.intake.handin.Timetable;
import jury.intake.scan.PathIndex;
import jury.intake.scan.Submitter;
import jury.language.Languages;
import jury.language.Program;
import jury.parallel.Listener;
import jury.problem.Problem;
import jury.problem.SettledProblem;
import jury.problem.Sources;
import jury.problem.SubmissionKind;
import jury.result.ColumnRecord;
import jury.result.IgnoredFile;
import jury.result.RoundIds;
import jury.similarity.ComparedProgram;
import jury.similarity.ComparedProgram.Origin;
import jury.text.Content;
import jury.text.FileNames;
import jury.text.Text;
import jury.text.TextNormalizer;
import jury.text.UsageException;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * Finds a contest's programs as a grading does, in order to compare them. Nothing is judged, so it
 * takes every attempt and version, and asks no question about which of them counts.
 */
public final class ProgramCollector {
  private final Request request;
  private final Listener listener;
  private final List<OpenContest> opened = new ArrayList<>();
  private final Map<ComparedProgram, Provenance> programs = new LinkedHashMap<>();
  private final Set<String> seenSources = new LinkedHashSet<>();
  private final Set<String> usedSources = new HashSet<>();

  /**
   * What is asked for beside the contest.
   *
   * @param references folders of earlier or public solutions
   * @param ownFiles further files and folders that are nobody's submission
   */
  public record Request(List<Path> references, List<Path> ownFiles, int jobs) {}

  /** One contest or round. The ids are those that its problems have in the whole. */
  private record OpenContest(
      Contest contest,
      List<Problem> problems,
      List<String> ids,
      Submissions submissions,
      ContestantList enrolled) {}

  private ProgramCollector(Request request, Listener listener) {
    this.request = request;
    this.listener = listener;
  }

  public static ContestPrograms collect(ContestOrRounds given, Request request, Listener listener) {
    ProgramCollector collector = new ProgramCollector(request, listener);
    try {
      if (given instanceof Rounds rounds) {
        collector.addRounds(rounds);
        return collector.finish(rounds.values().get(Keys.TITLE));
      }
      OpenContest only = collector.open((Contest) given, null);
      collector.addContest(only, only.enrolled().submitters(), only.enrolled().submitters());
      return collector.finish(only.contest().title());
    } finally {
      collector.opened.forEach(each -> IOUtils.closeQuietly(each.submissions()));
    }
  }

  private ContestPrograms finish(@Nullable String title) {
    return new ContestPrograms(
        title,
        opened.stream().flatMap(each -> each.ids().stream()).toList(),
        programs,
        seenSources.stream().filter(path -> !usedSources.contains(path)).toList());
  }

  private void addRounds(Rounds rounds) {
    List<RoundJoiner.RoundList> lists = new ArrayList<>();
    List<Problem> problems = new ArrayList<>();
    for (Rounds.Round round : rounds.chosen()) {
      OpenContest open = round.about(() -> open(round.contest(), round.id()));
      boolean hasRoster = round.contest().values().has(Keys.ROSTER);
      lists.add(new RoundJoiner.RoundList(round.id(), hasRoster, open.enrolled()));
      open.problems()
          .forEach(each -> problems.add(each.withId(RoundIds.inRound(round.id(), each.id()))));
    }
    List<String> roundsLeftOut = rounds.leftOut().stream().map(Rounds.Round::id).toList();
    RoundJoiner.Joined people =
        new RoundJoiner(rounds.values(), lists, roundsLeftOut)
            .join(problems, RoundsPlan.leftOut(rounds), listener::warn);
    for (int round = 0; round < opened.size(); round++) {
      addContest(opened.get(round), people.byRound().get(round), people.whole().submitters());
    }
  }

  private OpenContest open(Contest contest, @Nullable String round) {
    // A program that lies where the contest does not look for it may still be a copy's source.
    List<Problem> problems =
        UsageException.collect(
            contest.problems(),
            each -> contest.load(each.withCheckerLeftOpen(), listener::warn).withPathRule(null));
    List<String> ids =
        problems.stream()
            .map(each -> round == null ? each.id() : RoundIds.inRound(round, each.id()))
            .toList();
    RosterSettings roster = new RosterSettings(contest.values());
    List<Path> own =
        Stream.concat(request.ownFiles().stream(), request.references().stream()).toList();
    Submissions submissions =
        SubmissionsOpener.open(contest, problems, own, roster.lookup(), request.jobs());
    try {
      ContestantList enrolled =
          roster.enrol(submissions.submitters(), problems, contest.otherNames(), listener::warn);
      OpenContest open = new OpenContest(contest, problems, ids, submissions, enrolled);
      opened.add(open);
      return open;
    } catch (RuntimeException e) {
      IOUtils.closeQuietly(submissions);
      throw e;
    }
  }

  /** The two lists have the same people: as this round knows them, and as the whole does. */
  private void addContest(OpenContest open, List<Submitter> inRound, List<Submitter> inWhole) {
    List<SettledProblem> settled =
        open.problems().stream()
            .map(problem -> new SettledProblem(problem, SubmissionKind.EITHER))
            .toList();
    Timetable timetable =
        AttemptSettings.read(open.contest().values(), open.enrolled().submitters()).timetable();
    for (int at = 0; at < inRound.size(); at++) {
      ContestantInfo who = inWhole.get(at).info();
      List<IgnoredFile> ignored =
          open.submissions()
              .withHandIn(
                  inRound.get(at),
                  settled,
                  timetable,
                  handIn -> {
                    addHandIn(open, handIn, who);
                    return handIn.ignored();
                  });
      noteSources(open, ignored);
    }
    noteSources(open, open.submissions().ignored());
    request.references().forEach(folder -> addReferences(open, folder));
    for (int problem = 0; problem < open.problems().size(); problem++) {
      addGivenCode(open, problem);
    }
  }

  private void noteSources(OpenContest open, List<IgnoredFile> files) {
    files.stream()
        .map(IgnoredFile::path)
        .filter(open.contest().languages()::isSource)
        .forEach(seenSources::add);
  }

  private void addHandIn(OpenContest open, HandIn handIn, ContestantInfo who) {
    Author author = new Author(who.name(), Origin.CONTESTANT, List.of(handIn.info(), who));
    for (Attempt attempt : handIn.attempts().stream().flatMap(List::stream).toList()) {
      String problem = open.ids().get(attempt.problem());
      if (attempt.work() instanceof ProblemSubmission.SourceCode code) {
        add(author, problem, code.program().language().id(), filesOf(code));
        attempt.handed().files().forEach(file -> usedSources.add(file.path()));
      } else if (attempt.work() instanceof ProblemSubmission.Ungradable
          && open.contest().languages().isSource(attempt.path())) {
        seenSources.add(attempt.path());
      }
      for (SubmittedFile version : attempt.handed().passedOver()) {
        try {
          addFile(open, author, problem, version.path(), version.bytes());
        } catch (IOException e) {
          throw new UsageException("cannot read " + version.path() + ": " + UsageException.why(e));
        }
      }
    }
  }

  /** By their paths, the main file first. */
  private static Map<String, byte[]> filesOf(ProblemSubmission.SourceCode code) {
    Program program = code.program();
    Program whole =
        program.fallbackWithAllFiles() == null ? program : program.fallbackWithAllFiles();
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put(code.path(), requireNonNull(whole.files().get(whole.entry())));
    whole
        .files()
        .forEach(
            (name, bytes) -> {
              if (!name.equals(whole.entry())) {
                files.put(whole.folder() + name, bytes);
              }
            });
    return files;
  }

  /** Each source is a solution of its own, for the problem that its name or its folder gives. */
  private void addReferences(OpenContest open, Path folder) {
    Languages languages = open.contest().languages();
    PathIndex index = new PathIndex(open.problems(), open.contest().otherNames(), languages);
    try (Stream<Path> walk = Files.walk(folder, FOLLOW_LINKS)) {
      for (Path file : walk.filter(Files::isRegularFile).sorted().toList()) {
        String path = FileNames.of(file.normalize());
        List<String> below = new ArrayList<>(List.of(FileNames.last(folder)));
        below.addAll(Text.split(FileNames.of(folder.relativize(file)), '/'));
        if (!languages.isSource(path) || below.stream().skip(1).anyMatch(FileNames::isLitter)) {
          continue;
        }
        seenSources.add(path);
        String named =
            index.problemOfSource(below.subList(0, below.size() - 1), FileNames.last(file));
        for (int problem = 0; problem < open.ids().size(); problem++) {
          if (index.isFor(named, problem) && Files.size(file) <= Sources.MAX_BYTES) {
            Author author = new Author(path, Origin.REFERENCE, List.of());
            addFile(open, author, open.ids().get(problem), path, Files.readAllBytes(file));
          }
        }
      }
    } catch (IOException e) {
      throw UsageException.cannot("read the solutions in", folder, e);
    } catch (UncheckedIOException e) {
      throw UsageException.cannot("read the solutions in", folder, requireNonNull(e.getCause()));
    }
  }

  /** The sources among a problem's attachments, and the files that join every program. */
  private void addGivenCode(OpenContest open, int index) {
    Problem problem = open.problems().get(index);
    Languages languages = open.contest().languages();
    Author nobody = new Author("", Origin.GIVEN, List.of());
    List<Map.Entry<String, Content>> files =
        new ArrayList<>(problem.materials().documents().entrySet());
    for (Map<String, byte[]> included : problem.programRules().included().values()) {
      included.forEach((name, bytes) -> files.add(Map.entry(name, Content.of(bytes))));
    }
    for (Map.Entry<String, Content> file : files) {
      String name = file.getKey();
      if ((languages.isSource(name) || languages.isHeader(name))
          && file.getValue().size() <= Sources.MAX_BYTES) {
        addFile(open, nobody, open.ids().get(index), name, file.getValue().bytes());
      }
    }
  }

  private void addFile(OpenContest open, Author author, String problem, String path, byte[] bytes) {
    String language = open.contest().languages().languageIdOf(FileNames.fileName(path));
    add(author, problem, language == null ? "cpp" : language, Map.of(path, bytes));
  }

  private void add(Author author, String problem, String language, Map<String, byte[]> files) {
    List<String> texts = files.values().stream().map(ProgramCollector::textOf).toList();
    usedSources.addAll(files.keySet());
    List<String> paths = List.copyOf(files.keySet());
    ComparedProgram program =
        new ComparedProgram(author.name(), problem, language, author.origin(), texts);
    Set<String> knownAs = new HashSet<>();
    knownAs.add(paths.get(0));
    knownAs.add(Content.of(files.values().iterator().next()).digest());
    Provenance twin = programs.get(program);
    if (twin != null) {
      knownAs.addAll(twin.knownAs());
    }
    programs.put(
        program,
        new Provenance(
            twin == null ? paths : twin.paths(),
            knownAs,
            author.column(ColumnRecord.NAME),
            author.column("room"),
            author.column("seat")));
  }

  private static String textOf(byte[] source) {
    return new String(TextNormalizer.withoutByteOrderMark(source), UTF_8)
        .replace("\r\n", "\n")
        .replace('\r', '\n');
  }

  /** What a round knows of somebody goes before what the whole does, since rooms change. */
  private record Author(String name, Origin origin, List<ContestantInfo> known) {
    @Nullable String column(String heading) {
      return known.stream()
          .flatMap(info -> info.columns().entrySet().stream())
          .filter(cell -> cell.getKey().equalsIgnoreCase(heading) && !cell.getValue().isBlank())
          .map(Map.Entry::getValue)
          .findFirst()
          .orElse(null);
    }
  }
}
