package jury.format.hydro;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import jury.format.LanguageIds;
import jury.format.ReadOptions;
import jury.problem.LanguageRules;
import jury.settings.Settings;

/** The languages of a Hydro with its default settings, and a problem's changes to them. */
final class HydroLanguages {
  private static final String RATES = "time_limit_rate";

  /** An id such as cc.cc14o2 is a variant of cc. Python 2 is none of Python 3. */
  private static final LanguageIds IDS =
      new LanguageIds(
          """
          bash=sh, c=c, cc=cpp, cs=cs, go=go, hs=hs, java=java, js=js, kt=kt, pas=pas, php=php, py=py,
          py3=py, py.pypy3=py pypy, r=r, rb=rb, rs=rs
          """,
          id -> id.matches("py\\.(py|pypy)2") ? id : id.replaceFirst("\\..*", ""));

  /** Hydro defines no macro, and limits the address space of C++ programs alone. */
  private static final Map<String, LanguageRules> DEFAULTS =
      Map.of(
          "cpp", LanguageRules.PLAIN.withGlobalsCountAsMemory(true),
          "java", LanguageRules.PLAIN.withTimeFactor(2),
          "kotlin", LanguageRules.PLAIN.withTimeFactor(2));

  private HydroLanguages() {}

  /** Empty for all. */
  static Set<String> allowed(Settings config, ReadOptions options) {
    return IDS.allowed(config, "langs", config.words("langs"), options);
  }

  /** A rate in the problem takes the place of the default one. */
  static Map<String, LanguageRules> rules(Settings config, ReadOptions options) {
    Settings rates = config.section(RATES);
    Map<String, Double> factors = new HashMap<>();
    Map<String, LanguageRules> rules = new HashMap<>(DEFAULTS);
    for (String id : rates.keys()) {
      double rate =
          rates.number(id, 1, LanguageRules.LEAST_TIME_FACTOR, LanguageRules.GREATEST_TIME_FACTOR);
      Set<String> languages = IDS.languagesOf(id, options.languages());
      if (languages.isEmpty() && !IDS.has(id) && rate != 1) {
        requireStandIn(config, options, "has " + id + ", whose language Jury cannot tell");
      }
      for (String language : languages) {
        Double other = factors.put(language, rate);
        if (other != null && other != rate) {
          requireStandIn(
              config,
              options,
              "has several rates for " + language + ", which is one language here");
        }
        rules.put(language, rules.getOrDefault(language, LanguageRules.PLAIN).withTimeFactor(rate));
      }
    }
    return rules;
  }

  private static void requireStandIn(Settings config, ReadOptions options, String fault) {
    options.requireStandIn(
        ReadOptions.Rule.TIME,
        config.about(
            RATES,
            fault
                + ". Give that language a time_factor under languages, and state the problem's time, which all its cases then get"));
  }
}
