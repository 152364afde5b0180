package jury.judge;

import java.util.Map;
import jury.model.BuiltIn;
import jury.model.Case;
import jury.model.CaseData;
import jury.model.Digest;
import jury.model.Group;
import jury.model.Problem;
import jury.model.Scored;
import jury.model.Validation;
import jury.problem.StoredCases;

/** A digest of all in a problem that decides an output's verdict and score. */
final class Fingerprint {
  private Fingerprint() {}

  static String of(Problem problem, CaseData data) {
    BuiltIn builtIn = problem.builtIn();
    Digest digest = new Digest().add(builtIn == null ? "" : builtIn.id());
    for (int index = 0; index < problem.cases().size(); index++) {
      Case each = problem.cases().get(index);
      digest.add(each.id()).add(data.input(index));
      if (builtIn == null) {
        digest
            .add(data.answer(index))
            .add(String.join("\0", each.arguments().program()))
            .add(String.join("\0", each.arguments().outputValidator()));
        add(digest, StoredCases.filesOf(each));
      }
    }
    if (builtIn == null) {
      add(digest, problem.scoring());
      problem.rules().included().forEach((language, files) -> add(digest.add(language), files));
    }
    if (problem.validation() instanceof Validation.Custom custom) {
      custom.validators().forEach(validator -> add(digest, validator.sources().own()));
    } else if (problem.validation() instanceof Validation.Testlib testlib) {
      add(digest, testlib.checker().sources().own());
    }
    return "sha256:" + digest.hex();
  }

  private static void add(Digest digest, Map<String, byte[]> files) {
    files.forEach((path, bytes) -> digest.add(path).add(bytes));
  }

  private static void add(Digest digest, Scored scored) {
    if (scored instanceof Group group) {
      Group.Rule rule = group.rule();
      digest.add(
          group.id()
              + " "
              + rule.aggregation()
              + " "
              + rule.acceptance()
              + " "
              + rule.stopsOnReject()
              + " "
              + group.counted()
              + " "
              + group.requires()
              + " "
              + group.least()
              + " "
              + group.most());
      group.members().forEach(member -> add(digest, member));
    } else if (scored instanceof Scored.Leaf leaf) {
      digest.add(leaf.accepted() + " " + leaf.rejected() + " " + leaf.scoreFile());
    }
  }
}
