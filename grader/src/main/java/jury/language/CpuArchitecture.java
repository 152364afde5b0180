package jury.language;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A kind of processor, and how C, C++, Rust and Pascal programs that are meant for it show that.
 */
enum CpuArchitecture {
  X86_64(
      "x86-64",
      "\\w+intrin|cpuid|mm_malloc",
      "_(?:mm\\d*|MM)_\\w+|__[mv]\\d+\\w*|__mmask\\d+"
          + "|__?(?:rdtsc|cpuid|get_cpuid|rdrand|rdseed|popcnt|lzcnt|tzcnt|pext|pdep|bzhi|bextr|bls[imr]"
          + "|andn|mulx|addcarry|subborrow|bit_scan|bswap|bs[fr][dq]|l?rotw?[lr]|ro[lr][bwdq]|crc32)\\w*",
      "__builtin_(?:ia32|cpu)_\\w+|__float(?:80|128)|x86(?:_64)?(?=`)|is_x86_feature_detected",
      "\\b(?:[er](?:[abcd]x|[sd]i|[sb]p)|[xyz]mm\\d+|rdtscp?|(?:mov|add|sub|i?mul|i?div)[lq])\\b"
          + "|\"[=+]?&?[abcd]\"\\s*\\("),
  AARCH64(
      "aarch64",
      "arm_\\w+",
      "(?:u?int|float|poly)\\d+x[\\dx]+_t|s?v[a-z0-9_]+_[supf](?:8|16|32|64)|__crc32\\w+",
      "__builtin_aarch64_\\w+|aarch64(?=`)|is_aarch64_feature_detected",
      "\\b(?:[xw]\\d\\d?\\s*,|mrs|[us]mulh|[us]div|madd|msub|rbit|ldr)\\b|%[xw]\\d");

  /** The options of a target that are for aarch64. All others are for x86-64. */
  private static final Pattern AARCH64_OPTION =
      Pattern.compile(
          "\"\\s*(?:\\+|arch=armv|cpu=|tune=(?:cortex|neoverse)|branch-protection|(?:no-)?strict-align"
              + "|(?:no-)?outline-atomics|neon\\b|sve|crc\")");

  private static final String STRINGS = "(?:[ \\t,]*+\"[^\"\\n]*+\")++[ \\t]*+";
  private static final String NOT_DEFAULT = "(?!\\s*+\"default\"\\s*+\\))";
  private static final String OTHER_ATTRIBUTES =
      "\\s*+(?:[\\w:]++(?:\\([^()]*+\\))?\\s*+,\\s*+){0,8}";
  private static final String TARGET =
      "(?:__)?target(?:_clones)?(?:__)?\\s*+\\(" + NOT_DEFAULT + STRINGS + "\\)";

  /** Each has a group 1, without which the program means the same. */
  private static final List<Pattern> REQUESTS =
      Stream.of(
              "(#[ \\t]*+pragma[ \\t]++GCC[ \\t]++target\\b(?:\\\\\\r?\\n|[^\\r\\n/])*+)",
              "(_Pragma\\s*+\\(\\s*+\"\\s*+GCC\\s++target\\b(?:[^\"\\\\\\n]|\\\\.){0,500}+\"\\s*+\\))",
              "__attribute(?:__)?\\s*+\\(\\s*+\\(" + OTHER_ATTRIBUTES + "(" + TARGET + ")",
              "\\[\\[" + OTHER_ATTRIBUTES + "(gnu::" + TARGET + ")",
              "(#\\[target_feature\\([^()]*+\\)])")
          .map(Pattern::compile)
          .toList();

  /** Free Pascal knows these values only on x86. */
  private static final Pattern PASCAL_REQUEST =
      Pattern.compile(
          "(?i)\\{\\$(?:asmmode\\s++(?:intel|att)|fputype\\s++(?:s?sse|avx|x87)\\w*+)\\s*+}");

  /** Of a target that could not be left out, such as one that a macro spells. */
  private static final Pattern INVALID_TARGET = Pattern.compile("error: .*attribute .target\\(");

  private static final Pattern ASSEMBLY = Pattern.compile("(?i)\\b(?:__)?asm(?:__)?\\b");

  /** Far enough past the word asm to hold a statement of assembly. */
  private static final int ASSEMBLY_CHARS = 400;

  private static final Pattern ASSEMBLY_ERROR =
      Pattern.compile(
          "error: .*(?:'asm'|‘asm’|register name|invalid register|instruction mnemonic|invalid operand for inst)"
              + "|^\\S.*:\\d+: Error: (?!file not found)|Error: (?:Unrecognized opcode|Assembler syntax)");

  private final String name;
  private final Pattern include;
  private final Pattern unknownIntrinsic;
  private final Pattern unknownBuiltIn;
  private final Pattern ownAssembly;

  /**
   * Each argument but the name is a regular expression.
   *
   * @param headers the stems of the headers that only its compilers have
   * @param intrinsics the types and functions of those headers
   * @param builtIns those that its compilers know without a header
   * @param assembly registers and instructions that mark its assembly
   */
  CpuArchitecture(
      String name, String headers, String intrinsics, String builtIns, String assembly) {
    this.name = name;
    this.include = Pattern.compile("#[ \\t]*+include[ \\t]*+[<\"](?:" + headers + ")\\.h[>\"]");
    this.unknownIntrinsic = errorAbout(intrinsics);
    this.unknownBuiltIn = errorAbout(builtIns);
    this.ownAssembly = Pattern.compile(assembly);
  }

  private static Pattern errorAbout(String names) {
    return Pattern.compile(
        "(?:\\berror\\b|undefined reference)[^;]*?['‘`](?:\\w+::)*(?:" + names + ")\\b");
  }

  /** Empty on a machine of any other kind. */
  static Optional<CpuArchitecture> ofThisMachine() {
    return switch (System.getProperty("os.arch")) {
      case "amd64", "x86_64" -> Optional.of(X86_64);
      case "aarch64" -> Optional.of(AARCH64);
      default -> Optional.empty();
    };
  }

  CpuArchitecture other() {
    return this == X86_64 ? AARCH64 : X86_64;
  }

  /**
   * A source without the pragmas, attributes and headers that are for the other processor. Every
   * line keeps its number.
   */
  String withoutForeignRequests(String source, Language language) {
    String text = source;
    for (Pattern request : REQUESTS) {
      text =
          replaceInCode(
              text,
              language,
              request,
              found ->
                  isForeign(found.group(1))
                      ? found.group().substring(0, found.start(1) - found.start())
                          + found.group(1).replaceAll("[^\\r\\n]", " ")
                      : found.group());
    }
    // Programs get stdlib.h through the headers of x86, and stdint.h through those of aarch64.
    String brought = this == X86_64 ? "#include <stdint.h>" : "#include <stdlib.h>";
    text = replaceInCode(text, language, other().include, found -> brought);
    return this == AARCH64 && language.comments().contains("{ }")
        ? PASCAL_REQUEST.matcher(text).replaceAll(found -> found.group().replace('$', ' '))
        : text;
  }

  /**
   * What shows that a build failed only because this is not the other processor: a line of the
   * compiler's message. Empty if nothing does.
   *
   * @param code the program's sources as they were handed in, without comments
   */
  Optional<String> signOfOther(String message, String code) {
    boolean foreignHeader = other().include.matcher(code).find();
    boolean foreignAssembly = hasForeignAssembly(code);
    return message
        .lines()
        .filter(
            line ->
                other().unknownBuiltIn.matcher(line).find()
                    || (INVALID_TARGET.matcher(line).find() && isForeign(line))
                    || (foreignHeader && other().unknownIntrinsic.matcher(line).find())
                    || (foreignAssembly && ASSEMBLY_ERROR.matcher(line).find()))
        .findFirst();
  }

  @Override
  public String toString() {
    return name;
  }

  private boolean isForeign(String request) {
    return AARCH64_OPTION.matcher(request).find() != (this == AARCH64);
  }

  /** Assembly that does not show which processor it is for gets the benefit of the doubt. */
  private boolean hasForeignAssembly(String code) {
    return ASSEMBLY
        .matcher(code)
        .results()
        .map(
            word ->
                code.substring(word.end(), Math.min(code.length(), word.end() + ASSEMBLY_CHARS)))
        .anyMatch(
            text -> other().ownAssembly.matcher(text).find() || !ownAssembly.matcher(text).find());
  }

  /** Replaces the matches that begin outside comments and strings. */
  private static String replaceInCode(
      String text, Language language, Pattern pattern, Function<MatchResult, String> replacement) {
    if (!pattern.matcher(text).find()) {
      return text;
    }
    BitSet code = SourceText.placesOfCode(text, language.comments());
    return pattern
        .matcher(text)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    code.get(found.start()) ? replacement.apply(found) : found.group()));
  }
}
