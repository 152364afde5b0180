package jury.language;

import static java.util.Objects.requireNonNullElseGet;

import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import java.util.function.Supplier;
import jury.parallel.OrderedParallel;
import jury.parallel.Workers;
import jury.sandbox.Channel;
import jury.sandbox.Execution;
import jury.sandbox.Invocation;
import jury.text.Digest;
import jury.timing.FairTiming;
import jury.verdict.JudgeFailure;

/**
 * Runs a program together with an interactor, each in a box of its own. The pair is repeated and
 * cached as one. Thread-safe.
 */
public final class InteractorPairRunner {
  private final Machine machine;
  private final ProgramRunner program;
  private final ProgramRunner interactor;
  private final Queue<Joined> idle = new ConcurrentLinkedQueue<>();

  private record Joined(
      Channel channel, ProgramRunner.Opened program, ProgramRunner.Opened interactor) {
    void close() {
      program.box().close();
      interactor.box().close();
      channel.close();
    }
  }

  public InteractorPairRunner(ProgramRunner program, ProgramRunner interactor) {
    this.machine = program.machine();
    this.program = program;
    this.interactor = interactor;
  }

  /**
   * Runs the two, or recalls that.
   *
   * @param interactorDecided whether the interactor has decided the case, so that how the program
   *     ended is of no account
   * @throws JudgeFailure if the machine is at fault
   */
  public InteractiveRun run(
      Invocation ofProgram, Invocation ofInteractor, Predicate<InteractiveRun> interactorDecided) {
    List<Execution> runs =
        program
            .policy()
            .recallOrMakeAll(
                program.programKey(),
                () ->
                    new Digest()
                        .add(program.key(ofProgram))
                        .add(interactor.programKey())
                        .add(interactor.key(ofInteractor))
                        .hex(),
                stored -> program.isStillOfUse(stored.get(0)),
                made -> made.get(1).exited() && interactor.policy().storable().test(made.get(1)),
                () -> {
                  InteractiveRun made = runFairly(ofProgram, ofInteractor, interactorDecided);
                  return List.of(made.program(), made.interactor());
                });
    return new InteractiveRun(runs.get(0), runs.get(1));
  }

  /** Closes the boxes that are not in use. A later run opens others. */
  public void releaseSandboxes() {
    for (Joined joined = idle.poll(); joined != null; joined = idle.poll()) {
      joined.close();
    }
  }

  private InteractiveRun runFairly(
      Invocation ofProgram, Invocation ofInteractor, Predicate<InteractiveRun> interactorDecided) {
    InteractiveRun made =
        program.timeFairly(
            cutOff -> attempt(ofProgram, ofInteractor, cutOff),
            InteractiveRun::program,
            each -> timingStatus(each, interactorDecided),
            InteractiveRun::close);
    if (!interactorDecided.test(made)) {
      program.requireBlameless(made.program());
    }
    return made;
  }

  private FairTiming.TimingStatus timingStatus(
      InteractiveRun made, Predicate<InteractiveRun> interactorDecided) {
    if (made.interactor().mayBeInterrupted()) {
      return FairTiming.TimingStatus.DISTURBED;
    }
    return interactorDecided.test(made)
        ? FairTiming.TimingStatus.SETTLED
        : program.timingStatus(made.program());
  }

  private InteractiveRun attempt(Invocation ofProgram, Invocation ofInteractor, long cutOffMillis) {
    Joined joined = requireNonNullElseGet(idle.poll(), this::join);
    CompletableFuture<Execution> first =
        start(joined, () -> program.runIn(joined.program(), ofProgram, cutOffMillis));
    CompletableFuture<Execution> second =
        start(joined, () -> interactor.runIn(joined.interactor(), ofInteractor));
    InteractiveRun made =
        new InteractiveRun(OrderedParallel.await(first), OrderedParallel.await(second));
    idle.add(joined);
    return made.exchange().flooded()
        ? new InteractiveRun(made.program().stoppedBy(Execution.Stop.OUTPUT), made.interactor())
        : made;
  }

  /**
   * Starts one side. If it breaks down, both boxes are closed, or the other side would wait for
   * ever.
   */
  private static CompletableFuture<Execution> start(Joined joined, Supplier<Execution> side) {
    return CompletableFuture.supplyAsync(
        () -> {
          try {
            return side.get();
          } catch (RuntimeException e) {
            joined.close();
            throw e;
          }
        },
        Workers::startAside);
  }

  private Joined join() {
    Channel channel = machine.sandbox().newChannel();
    ProgramRunner.Opened first = null;
    try {
      first = program.open(channel);
      return new Joined(channel, first, interactor.open(channel));
    } catch (JudgeFailure e) {
      if (first != null) {
        first.box().close();
      }
      channel.close();
      throw e;
    }
  }
}
