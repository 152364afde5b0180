package jury.problem;

import static java.util.Comparator.comparing;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import jury.model.Names;
import jury.model.UsageException;

/** Finds the problems' folders that {@code --cases} points at: it is one, or it holds them. */
record ProblemFolders(Predicate<String> isBuiltInName, PackageZips zips) {
  private static final int MOST_SEARCHED_LEVELS = 4;

  List<Listing> in(Path cases) {
    if (PackageZips.isZip(cases)) {
      return in(zips.unpack(cases));
    }
    Listing top = Listing.of(cases);
    if (Names.last(cases).equals("data") && Files.exists(cases.resolve("../problem.yaml"))) {
      return List.of(Listing.of(cases.toAbsolutePath().resolve("..").normalize()));
    }
    if (top.isProblem()) {
      return List.of(top);
    }
    List<Listing> folders = new ArrayList<>();
    boolean named = false;
    for (Map.Entry<String, Path> child : top.folders().entrySet()) {
      Listing listing = top.below(child.getValue());
      boolean known = listing.file("problem.yaml") != null || isBuiltInName.test(child.getKey());
      if (known || holdsInputs(listing, MOST_SEARCHED_LEVELS)) {
        folders.add(listing);
        named |= known;
      }
    }
    for (Map.Entry<String, Path> file : top.files().entrySet()) {
      // A zip beside a folder of its name is an export of it.
      if (PackageZips.isZip(file.getValue())
          && top.folder(Names.stem(file.getKey())) == null
          && PackageZips.isPackage(file.getValue())) {
        folders.add(Listing.of(zips.unpack(file.getValue())));
        named = true;
      }
    }
    if (folders.isEmpty()) {
      throw new UsageException(
          Names.of(cases)
              + " holds no cases; point --cases at X.in files or problem packages, or make some with jury generate");
    }
    folders.sort(comparing(folder -> Names.last(folder.folder())));
    return !named && isBuiltInName.test(Names.last(cases)) ? List.of(top) : folders;
  }

  private static boolean holdsInputs(Listing listing, int levels) {
    return !listing.withExtension("in").isEmpty()
        || (levels > 0
            && listing.folders().values().stream()
                .anyMatch(child -> holdsInputs(listing.below(child), levels - 1)));
  }
}
