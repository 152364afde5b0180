package jury.format.icpc;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import jury.format.LanguageIds;
import jury.format.ReadOptions;
import jury.problem.ProgramRules.Library;
import jury.settings.Settings;

/** The format's codes for languages. */
final class PackageLanguages {
  private static final Library GMP =
      new Library(
          "GMP", Pattern.compile("gmp(xx)?\\.h: No such file|undefined reference to .__gmp"));
  private static final Library ALGS4 =
      new Library("Algs4", Pattern.compile("package edu\\.princeton\\.cs\\.algs4 does not exist"));
  private static final Library NUMPY =
      new Library("NumPy", Pattern.compile("No module named 'numpy'"));

  /** The codes for a language with a library. */
  private static final Map<String, Variant> VARIANTS =
      Map.of(
          "cgmp", new Variant("c", GMP),
          "cppgmp", new Variant("cpp", GMP),
          "javaalgs4", new Variant("java", ALGS4),
          "python3numpy", new Variant("python3", NUMPY));

  /** Python 2 is left out, since its files would be taken for Python 3. */
  private static final LanguageIds IDS =
      new LanguageIds(
          """
          ada=adb, algol68=a68, apl=apl, bash=sh, c=c, cobol=cob, cpp=cpp, crystal=cr, csharp=cs, d=d,
          dart=dart, elixir=ex, erlang=erl, forth=fth, fortran=f90, fsharp=fs, gerbil=ss, go=go,
          haskell=hs, java=java, javascript=js, julia=jl, kotlin=kt, lisp=lisp, lua=lua, modula2=mod,
          nim=nim, objectivec=m, ocaml=ml, octave=m, odin=odin, pascal=pas, perl=pl, php=php, prolog=pl,
          python3=py, racket=rkt, ruby=rb, rust=rs, scala=scala, simula=sim, smalltalk=st, snobol=sno,
          swift=swift, typescript=ts, visualbasic=vb, zig=zig
          """,
          PackageLanguages::plain);

  private record Variant(String language, Library library) {}

  private PackageLanguages() {}

  /** The code of a language without its library. */
  static String plain(String code) {
    Variant variant = VARIANTS.get(code);
    return variant == null ? code : variant.language();
  }

  /** Empty for all. */
  static Set<String> allowed(Settings yaml, ReadOptions options) {
    List<String> codes = yaml.words("languages");
    return codes.contains("all") ? Set.of() : IDS.allowed(yaml, "languages", codes, options);
  }

  /** Those of the languages that the package names. */
  static List<Library> libraries(Settings yaml) {
    return yaml.words("languages").stream()
        .map(VARIANTS::get)
        .filter(Objects::nonNull)
        .map(Variant::library)
        .toList();
  }
}
