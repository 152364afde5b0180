package jury.intake;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The problems for which one contestant has a program, and those for which they have outputs. */
final class Holdings implements FileWalk.Visitor {
  private final CaseIndex cases;
  private final BitSet programs = new BitSet();
  private final BitSet outputs = new BitSet();

  Holdings(Entrant entrant, CaseIndex cases, ZipOpener zips) {
    this.cases = cases;
    entrant.parts().forEach(new FileWalk(zips, this)::visit);
  }

  boolean hasProgram(int problem) {
    return programs.get(problem);
  }

  boolean hasOutputs(int problem) {
    return outputs.get(problem);
  }

  /** Asking the system what each output is would double the cost of a census. */
  @Override
  public boolean goesByName(String name) {
    return name.endsWith(".out") && cases.isOutputName(name);
  }

  @Override
  public void named(List<String> folders, String name) {
    if (cases.match(folders, name) instanceof CaseIndex.Hit hit) {
      outputs.set(
          hit.target().problem(), hasOutputs(hit.target().problem()) || hit.target().demanded());
    } else if (cases.languages().isSource(name) && !ProgramFiles.isInToolsFolder(folders)) {
      String named = cases.problemOfSource(folders, name);
      IntStream.range(0, cases.problems().size())
          .filter(problem -> cases.isFor(named, problem))
          .forEach(programs::set);
    }
  }

  @Override
  public void file(HandedFile file, List<String> folders, String label) {
    named(folders, label);
  }

  @Override
  public void unusable(Entry entry, String path, String why) {}

  @Override
  public void failed(String path, IOException failure) {}
}
