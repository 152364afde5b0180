package jury.intake;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A regular file on disk. */
record DiskFile(String name, Path path, long size) implements Entry.File {
  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path, NOFOLLOW_LINKS);
  }
}
