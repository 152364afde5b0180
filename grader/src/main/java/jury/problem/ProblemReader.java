package jury.problem;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import jury.model.BuiltIn;
import jury.model.Case;
import jury.model.Limits;
import jury.model.Names;
import jury.model.Problem;
import jury.model.Text;
import jury.model.UsageException;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Finds and reads the problems that {@code --cases} points at. */
public final class ProblemReader {
  private static final int MOST_SEARCHED_LEVELS = 4;

  private final List<BuiltIn> builtIns;

  /**
   * The problems to grade.
   *
   * @param otherNames the problems beside them that {@code --problem} left out
   */
  public record Selection(List<Problem> problems, List<String> otherNames) {}

  public ProblemReader(List<BuiltIn> builtIns) {
    this.builtIns = builtIns;
  }

  /**
   * Reads one problem's folder, or a folder of them.
   *
   * @param wanted says what a lone plain folder is, or selects among several problems
   */
  public Selection read(Path cases, @Nullable String wanted) {
    List<Listing> folders = problemFolders(cases);
    List<Problem> problems = new ArrayList<>();
    List<String> others = new ArrayList<>();
    for (Listing folder : folders) {
      String name = Names.last(folder.folder());
      Path yaml = folder.file("problem.yaml");
      Settings settings = yaml == null ? null : Settings.read(yaml);
      BuiltIn builtIn =
          settings == null ? builtIn(name) : PackageReader.builtIn(settings, builtIns);
      if (settings == null
          && wanted != null
          && folders.size() == 1
          && !wanted.equalsIgnoreCase(name)) {
        BuiltIn told = builtIn(wanted);
        problems.add(plain(folder, told == null ? name : told.id(), told));
      } else if (wanted != null
          && !wanted.equalsIgnoreCase(name)
          && (builtIn == null || !wanted.equalsIgnoreCase(builtIn.id()))) {
        others.add(name);
      } else if (settings == null) {
        problems.add(plain(folder, builtIn == null ? name : builtIn.id(), builtIn));
      } else {
        problems.add(PackageReader.read(folder, settings, builtIn));
      }
    }
    if (problems.isEmpty()) {
      throw new UsageException(
          Names.of(cases)
              + " has no problem \""
              + wanted
              + "\"; give --problem one of: "
              + Text.some(others));
    }
    requireGradable(problems);
    return new Selection(problems, others);
  }

  private static void requireGradable(List<Problem> problems) {
    Set<String> ids = new HashSet<>();
    for (Problem problem : problems) {
      if (problem.cases().stream().allMatch(Case::sample)) {
        throw new UsageException(
            Names.of(problem.folder())
                + " has no cases outside sample/; add X.in files, or make some with jury generate");
      }
      if (!ids.add(Names.fold(problem.id()))) {
        throw new UsageException(
            "two problems are named " + problem.id() + "; rename " + Names.of(problem.folder()));
      }
    }
  }

  private List<Listing> problemFolders(Path cases) {
    Listing top = Listing.of(cases);
    if (Names.last(cases).equals("data") && Files.exists(cases.resolve("../problem.yaml"))) {
      return List.of(Listing.of(cases.resolve("..").normalize()));
    }
    if (top.file("problem.yaml") != null
        || !top.withExtension("in").isEmpty()
        || top.folder("secret") != null) {
      return List.of(top);
    }
    List<Listing> folders = new ArrayList<>();
    boolean named = false;
    for (Map.Entry<String, Path> child : top.folders().entrySet()) {
      Listing listing = top.below(child.getValue());
      boolean known = listing.file("problem.yaml") != null || builtIn(child.getKey()) != null;
      if (known || holdsInputs(listing, MOST_SEARCHED_LEVELS)) {
        folders.add(listing);
        named |= known;
      }
    }
    if (folders.isEmpty()) {
      throw new UsageException(
          Names.of(cases)
              + " holds no cases; point --cases at X.in files or problem packages, or make some with jury generate");
    }
    return !named && builtIn(Names.last(cases)) != null ? List.of(top) : folders;
  }

  private static boolean holdsInputs(Listing listing, int levels) {
    return !listing.withExtension("in").isEmpty()
        || (levels > 0
            && listing.folders().values().stream()
                .anyMatch(child -> holdsInputs(listing.below(child), levels - 1)));
  }

  private Problem plain(Listing folder, String id, @Nullable BuiltIn builtIn) {
    if (builtIn == null) {
      throw new UsageException(
          "cannot tell which problem "
              + Names.of(folder.folder())
              + " holds; name it with --problem: "
              + builtIns.stream().map(BuiltIn::id).collect(joining(" or ")));
    }
    Path data =
        folder.withExtension("in").isEmpty() && folder.folders().size() == 1
            ? folder.folder("data")
            : null;
    List<Case> cases = new ArrayList<>();
    for (CaseFiles.Found found : CaseFiles.below(data == null ? folder : folder.below(data), "")) {
      cases.add(new Case(found.id(), found.input(), found.answer(), null));
    }
    cases.sort(comparing(Case::id));
    return new Problem(id, folder.folder(), builtIn, cases, null, Limits.DEFAULT);
  }

  private @Nullable BuiltIn builtIn(String name) {
    for (BuiltIn builtIn : builtIns) {
      if (builtIn.id().equalsIgnoreCase(name)) {
        return builtIn;
      }
    }
    return null;
  }
}
