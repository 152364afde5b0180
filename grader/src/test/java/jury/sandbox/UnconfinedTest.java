package jury.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import jury.text.Content;
import org.junit.jupiter.api.Test;

class UnconfinedTest {
  private static final Box.ResourceLimits LIMITS =
      new Box.ResourceLimits(9000, 9000, 1 << 20, 1 << 23, 99, false, false);

  /** The file is long, so that other processes start while it is being written. */
  @Test
  void aProgramStartsWhateverElseStartedWhileItWasWritten() throws InterruptedException {
    Content script = Content.of("#!/bin/sh\nexit\n" + "#".repeat(1 << 20));
    Callable<String> writeAndRun =
        () -> {
          try (Box box =
                  new Unconfined(
                      new Box.BoxEnvironment(List.of(), Map.of(), null),
                      Map.of("main", script),
                      LIMITS);
              Execution run =
                  box.run(
                      List.of(box.programFolder() + "/main"),
                      Invocation.NOTHING,
                      LIMITS.cpuMillis())) {
            return run.ending() + run.errorTail(99);
          }
        };
    ExecutorService threads = Executors.newFixedThreadPool(32);
    try {
      assertThat(threads.invokeAll(Collections.nCopies(400, writeAndRun)))
          .allSatisfy(ending -> assertThat(ending.get()).isEqualTo("exit code 0"));
    } finally {
      threads.shutdown();
    }
  }
}
