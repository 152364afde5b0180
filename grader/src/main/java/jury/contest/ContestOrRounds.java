package jury.contest;

import java.nio.file.Path;
import jury.config.Keys;
import jury.config.Layer;
import jury.config.Values;

/** What a contest file states: one contest, or several that are added up. */
public sealed interface ContestOrRounds extends AutoCloseable permits Contest, Rounds {
  /** What the options say goes before what any file does. */
  static ContestOrRounds fromFile(Path file, Values options) {
    Layer top = Layer.ofFile(file);
    return top.written().has(Keys.ROUNDS.key())
        ? RoundsParser.read(file, top, options)
        : ContestFileParser.read(file, top, ContestFileParser.values(top), options);
  }

  @Override
  void close();
}
