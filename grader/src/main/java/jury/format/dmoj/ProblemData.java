package jury.format.dmoj;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import jury.format.Listing;
import jury.format.NamedFiles;
import jury.format.ReadOptions;
import jury.problem.BadCasesException;
import jury.settings.Settings;
import org.jspecify.annotations.Nullable;

/**
 * A problem's files: those in its folder, and then those in its archive.
 *
 * @param archive where that is unpacked; null if there is none
 */
record ProblemData(NamedFiles own, @Nullable Path archive, NamedFiles archived) {

  static ProblemData of(Listing folder, Settings yaml, ReadOptions options) {
    NamedFiles own = new NamedFiles(folder.folder());
    Path archive =
        yaml.has("archive")
            ? options.zips().unpackAsItIs(own.require(yaml.text("archive", "")))
            : null;
    return new ProblemData(own, archive, archive == null ? own : new NamedFiles(archive));
  }

  /** The file under a key; null if the key is absent. */
  @Nullable Path fileAt(Settings settings, String key) {
    String path = settings.text(key, "");
    if (path.isEmpty()) {
      return null;
    }
    Path file = own.find(path);
    if (file == null) {
      file = archived.find(path);
    }
    if (file == null) {
      throw new BadCasesException(
          List.of(
              settings.about(
                  key, "names " + path + ", which is neither in the folder nor in its archive")));
    }
    return file;
  }

  List<Path> unpacked() {
    return Stream.ofNullable(archive).toList();
  }
}
