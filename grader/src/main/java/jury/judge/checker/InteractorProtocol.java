package jury.judge.checker;

import jury.problem.Checker;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Content;
import org.jspecify.annotations.Nullable;

/** How one kind of interactor is called. Its verdict is read as that of a checker of its kind. */
public interface InteractorProtocol extends CheckerProtocol {
  /** The call, with no part in the conversation given yet. */
  Invocation interact(CheckerCall check);

  /** Whether the interactor reaches the program through files that it is given the names of. */
  default boolean talksByName() {
    return false;
  }

  /** An exit code that always means a rejection; 0 if there is none. */
  default int rejectingCode() {
    return 0;
  }

  /** What the interactor left for a checker to judge, if anything. */
  default @Nullable Content leftForChecker(Execution run) {
    return null;
  }

  static InteractorProtocol of(Checker.Protocol protocol) {
    return (InteractorProtocol) CheckerProtocol.of(protocol);
  }
}
