package jury.judge.checker;

import jury.problem.Checker;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.verdict.Judgement;

/** How one kind of checker is called, and how its verdict is read. */
public interface CheckerProtocol {
  Invocation call(CheckerCall check);

  /**
   * Whether a run that kept to its limits ended as the protocol allows, so that it may be stored.
   */
  boolean isVerdict(Execution run);

  Judgement read(CheckerCall check, Execution run);

  /** The verdict of a run that may have ended in any way. */
  default Judgement judge(CheckerCall check, Execution run) {
    return run.exited() ? read(check, run) : check.failed("ended with " + run.ending(), run);
  }

  static CheckerProtocol of(Checker.Protocol protocol) {
    return switch (protocol) {
      case TESTLIB -> new TestlibProtocol();
      case ICPC -> new IcpcProtocol();
      case CMS -> new CmsProtocol();
      case LEMON -> new LemonProtocol();
    };
  }
}
