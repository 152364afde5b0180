package jury.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import jury.sandbox.Execution;
import jury.text.Content;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * {@code bits/stdc++.h}, compiled with the very flags of the programs, but with no problem's
 * macros. GCC uses it under any further macro that the header never mentions, so one serves all
 * problems.
 */
record PrecompiledHeader() implements Accelerator {
  private static final String HEADER = "bits/stdc++.h";
  private static final String FIRST = "first.h";

  /** The plugin makes the header quicker to use. A compiler that refuses it does without. */
  private static final String SCRIPT =
      """
      "$1" -shared -fPIC -o plugin.so plugin.cpp && "$@" -fplugin=./plugin.so first.h || "$@" "$0"
      """;

  /** A macro, a pragma or another header before it may change what it means. */
  private static final Pattern COMES_FIRST =
      Pattern.compile("\\A\\s*+#[ \\t]*+include[ \\t]*+<" + Pattern.quote(HEADER) + ">");

  private static final Pattern JOINED_LINES = Pattern.compile("\\\\\\s*?\\n");

  @Override
  public boolean fits(Language language) {
    return language.linksSources()
        && language.compile().get(0).equals("{tool}")
        && language.compile().contains("{out}/main");
  }

  @Override
  public boolean helps(Program program) {
    return !program.files().containsKey(HEADER)
        && program.compiled().stream()
            .map(path -> new String(requireNonNull(program.files().get(path)), ISO_8859_1))
            .allMatch(
                source ->
                    COMES_FIRST
                            .matcher(SourceText.withoutComments(source, SourceText.C_COMMENTS))
                            .find()
                        && !joinsLinesBeforeIt(source));
  }

  @Override
  public Preparation preparation(Toolchain toolchain) {
    Map<String, String> values = new HashMap<>(Map.of("out", Compilation.OUT));
    toolchain.language().standards().stream()
        .findFirst()
        .ifPresent(usual -> values.put("standard", usual));
    String header = Compilation.OUT + "/" + FIRST;
    List<String> stated = requireNonNullElse(toolchain.language().macros(), List.of());
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", SCRIPT, header));
    for (String word :
        toolchain.compileCommand(values, stated, List.of("-c", "-x", "c++-header"), null)) {
      command.add(word.equals(Compilation.OUT + "/main") ? header + ".gch" : word);
    }
    String include = "#include <" + HEADER + ">\n";
    byte[] plugin =
        Uncheck.get(() -> IOUtils.resourceToByteArray("/jury/language/instantiate.cpp"));
    return new Preparation(
        command,
        Map.of(
            header,
            Content.of(include),
            FIRST,
            Content.of(include + "#pragma jury instantiate\n"),
            "plugin.cpp",
            Content.of(plugin)));
  }

  /** The compiler would otherwise soon search all of the header for garbage. */
  @Override
  public List<String> compileCommand(List<String> plain, Path folder) {
    return Accelerator.withOptions(
        plain,
        List.of("-include", folder.resolve(FIRST).toString(), "--param=ggc-min-heapsize=400000"));
  }

  /** A message about the library says how that was included, which differs. */
  @Override
  public boolean hadNoPartIn(Execution failure) {
    String said = new String(failure.stderr(), ISO_8859_1);
    return (CompileErrors.isLocated(failure) || CompileErrors.isOfLinking(failure))
        && !said.contains(FIRST)
        && !said.contains("<command-line>");
  }

  @Override
  public String toString() {
    return "precompiled-header";
  }

  /** A comment that ends in a backslash takes the next line with it. */
  private static boolean joinsLinesBeforeIt(String source) {
    return JOINED_LINES.matcher(source.substring(0, source.lastIndexOf(HEADER))).find();
  }
}
