package jury.evidence;

import java.util.List;
import jury.similarity.ComparedProgram.Origin;
import org.jspecify.annotations.Nullable;

/**
 * A program as it lies among the files.
 *
 * @param problem null if its path names none
 * @param files the main file first
 * @param ungraded whether it was handed in, but is no part of an attempt
 */
record FoundProgram(
    Owner owner,
    Origin origin,
    @Nullable String problem,
    String language,
    List<SourceText> files,
    boolean ungraded) {

  SourceText mainFile() {
    return files.get(0);
  }

  List<String> texts() {
    return files.stream().map(SourceText::text).toList();
  }

  FoundProgram ownedBy(Owner other) {
    return new FoundProgram(other, origin, problem, language, files, ungraded);
  }

  FoundProgram forProblem(String other) {
    return new FoundProgram(owner, origin, other, language, files, ungraded);
  }
}
