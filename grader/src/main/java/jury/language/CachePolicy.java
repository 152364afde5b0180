package jury.language;

import java.util.function.Predicate;
import jury.sandbox.Execution;
import jury.verdict.JudgeFailure;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a build or a run.
 *
 * @param cache where it is looked up and stored, if anywhere
 * @param storable whether a run may be stored, as far as its caller knows
 * @param beforeBlame throws a {@link JudgeFailure} if a failure would not be the program's fault
 */
record CachePolicy(@Nullable Cache cache, Predicate<Execution> storable, Runnable beforeBlame) {
  static final CachePolicy NONE = new CachePolicy(null, run -> false, () -> {});

  @Nullable Execution recall(String program, String key) {
    return cache == null ? null : cache.read(program, key);
  }

  void store(String program, String key, Execution run) {
    if (cache != null && storable.test(run)) {
      cache.write(program, key, run);
    }
  }
}
