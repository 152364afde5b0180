package jury.cli.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import jury.testing.Workspace;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DifferencePrinterTest {
  @Test
  void checkNumbersTheLinesAndPutsCaretsUnderTheDifference(@TempDir Path root) {
    Workspace work = new Workspace(root);
    work.write("rows/1.in", "1\n");
    work.write("rows/1.ans", "0\n".repeat(499) + "队伍 7\n");
    work.write("mine.out", "0\n".repeat(499) + "队伍 \033c\r\n");
    assertThat(work.jury("check", "@rows", "1", "@mine.out").exited(1).out())
        .startsWith(
            """
            WA wrong_token, line 500: token 2 is "\\x1Bc", expected "7"

            The answer:
              498 | 0↵
              499 | 0↵
              500 | 队伍·7↵
                  |      ^

            The output:
              498 | 0↵
              499 | 0↵
              500 | 队伍·\\x1Bc␍↵
                  |      ^^^^^
            """);
  }
}
