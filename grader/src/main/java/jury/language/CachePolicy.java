package jury.language;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import jury.cache.Cache;
import jury.sandbox.Execution;
import jury.verdict.JudgeFailure;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a build or a run.
 *
 * @param cache where it is looked up and stored, if anywhere
 * @param storable whether a run may be stored, as far as its caller knows
 * @param beforeBlame throws a {@link JudgeFailure} if a failure would not be the program's fault
 * @param libraries changes whenever something is installed that a failure may have lacked
 */
record CachePolicy(
    @Nullable Cache cache,
    Predicate<Execution> storable,
    Runnable beforeBlame,
    Supplier<String> libraries) {
  static final CachePolicy NONE = new CachePolicy(null, run -> false, () -> {}, () -> "");

  /** A stored run that is still of use, or else a new one. */
  Execution recallOrMake(
      String program, Supplier<String> key, Predicate<Execution> ofUse, Supplier<Execution> make) {
    return recallOrMakeAll(
            program,
            key,
            runs -> ofUse.test(runs.get(0)),
            runs -> storable.test(runs.get(0)),
            () -> List.of(make.get()))
        .get(0);
  }

  /** The same for runs that are made together, of which the first is the program's own. */
  List<Execution> recallOrMakeAll(
      String program,
      Supplier<String> key,
      Predicate<List<Execution>> ofUse,
      Predicate<List<Execution>> worthStoring,
      Supplier<List<Execution>> make) {
    Cache store = cache;
    if (store == null) {
      return make.get();
    }
    String name = key.get();
    return store.exclusively(
        program,
        name,
        () -> {
          Cache.Entry stored = store.read(program, name);
          if (stored != null) {
            if (stored.libraries().equals(librariesOf(stored.runs().get(0)))
                && ofUse.test(stored.runs())) {
              return stored.runs();
            }
            stored.runs().forEach(Execution::close);
          }
          List<Execution> runs = make.get();
          if (runs.stream().noneMatch(Execution::mayBeInterrupted) && worthStoring.test(runs)) {
            store.write(program, name, new Cache.Entry(runs, librariesOf(runs.get(0))));
          }
          return runs;
        });
  }

  private String librariesOf(Execution run) {
    return run.crashed() ? libraries.get() : "";
  }
}
