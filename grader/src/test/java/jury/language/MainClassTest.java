package jury.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import jury.text.Content;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Classes are compiled by this JDK, and then marked as those of Java 17 or of Java 25. */
class MainClassTest {
  private static final int JAVA_17 = 61;
  private static final int JAVA_25 = 69;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          class A { public static void main(String... x) {} }                                     | A    | A
          class A { static void main(String[] x) {} }                                             | none | A
          class A { static void main() {} private A() {} }                                        | none | A
          final class A { void main() {} }                                                        | none | A
          class A { protected void main(String[] x) {} }                                          | none | A
          abstract class A { void main() {} } class B extends A {}                                | none | B
          interface A { default void main() {} } class B implements A {}                          | none | B
          interface A { static void main() {} } class Main implements A {}                        | none | A
          class A { public static void main(String[] x) {} } class Main extends A {}              | Main | Main
          class Sum { void main() {} } class B { public static void main(String[] x) {} }         | B    | B
          class A { void main() {} } class Main { void main() {} } class Sum { void main() {} }   | none | Sum
          class A { private static void main() {} }                                               | none | none
          class A { int main() { return 0; } void main(int x) {} }                                | none | none
          class A { A(int x) {} void main() {} }                                                  | none | none
          class A { private A() {} static void main() {} void main(String[] x) {} }               | none | none
          class A { class Inner { void main() {} } }                                              | none | none
          """)
  void findsTheClassThatEachJavaWouldStart(String source, String in17, String in25)
      throws IOException {
    Path file = Files.writeString(folder.resolve("Built.java"), source);
    assertThat(
            ToolProvider.findFirst("javac")
                .orElseThrow()
                .run(
                    System.out,
                    System.err,
                    "-proc:none",
                    "-cp",
                    folder.toString(),
                    file.toString()))
        .isZero();
    assertThat(started(JAVA_17)).isEqualTo(in17);
    assertThat(started(JAVA_25)).isEqualTo(in25);
  }

  private String started(int version) throws IOException {
    Map<String, Content> classes = new HashMap<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".class")).toList()) {
        classes.put(
            file.getFileName().toString(),
            Content.of(
                ByteBuffer.wrap(Files.readAllBytes(file)).putShort(6, (short) version).array()));
      }
    }
    return MainClass.among(classes, "Built.java", "Sum.java").orElse("none");
  }
}
