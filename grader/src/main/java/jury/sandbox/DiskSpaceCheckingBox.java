package jury.sandbox;

import java.util.List;
import jury.storage.Scratch;
import jury.verdict.JudgeFailure;
import jury.verdict.Reason;

/**
 * A box whose runs write to the temporary folder. A program that finds the disk full seldom says
 * so, and a compiler removes its files before anybody can look. So a run counts only if the disk
 * has had room to spare.
 */
record DiskSpaceCheckingBox(Box box) implements Box {
  private static final int SPARE_MIB = 32;

  @Override
  public String programFolder() {
    return box.programFolder();
  }

  @Override
  public Execution run(List<String> command, Invocation invocation, long cpuMillis) {
    if (!hasRoom()) {
      throw full();
    }
    Execution run = box.run(command, invocation, cpuMillis);
    if (run.stop() != Execution.Stop.OUTPUT && !hasRoom()) {
      run.close();
      throw full();
    }
    return run;
  }

  @Override
  public void close() {
    box.close();
  }

  private static boolean hasRoom() {
    return Scratch.usualParent().toFile().getUsableSpace() >= (long) SPARE_MIB << 20;
  }

  private static JudgeFailure full() {
    return new JudgeFailure(
        Reason.RUN_FAILED,
        "the temporary folder has less than "
            + SPARE_MIB
            + " MiB free; make room, or name another with JURY_OPTS=-Djava.io.tmpdir=FOLDER");
  }
}
