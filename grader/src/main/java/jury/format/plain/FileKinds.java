package jury.format.plain;

import java.util.Set;
import java.util.regex.Pattern;
import jury.text.Names;
import jury.text.Text;

/** What a file's name says of its kind. Any that is not known to be something else may be data. */
public final class FileKinds {
  private static final Set<String> NO_DATA =
      Set.copyOf(
          Text.split(
              // Sources, scripts, and what is built of them
              "c cc cpp cxx c++ h hh hpp pas pp dpr java kt scala py py2 py3 rs go cs js ts hs ml rb pl php lua d"
                  + " sh bash bat cmd ps1 ipynb ctd viva exe dll so o obj class jar pyc ppu"
                  // Documents and pictures
                  + " md rst tex sty cls aux toc pdf ps eps doc docx odt rtf ppt pptx xls xlsx ods htm html css"
                  + " png jpg jpeg gif bmp svg webp ttf otf woff woff2"
                  // Notes on a case, and what tools leave behind
                  + " desc hint interaction statement download log bak orig tmp swp",
              ' '));

  private static final Pattern WELL_KNOWN =
      Pattern.compile("(?i)readme([._-]\\w\\w)?(\\.md|\\.txt)?|makefile\\.in|.*~");
  private static final Pattern ARCHIVE =
      Pattern.compile("(?i)\\.(zip|kpp|7z|rar|tgz|tar(\\.\\w{2,3})?)$");
  private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|bz2|xz|zst)$");

  private FileKinds() {}

  public static boolean isArchive(String path) {
    return ARCHIVE.matcher(path).find();
  }

  /** The path without the ending of an archive or of a compressed file. */
  public static String unpacked(String path) {
    return (isArchive(path) ? ARCHIVE : COMPRESSED).matcher(path).replaceFirst("");
  }

  static boolean isPacked(String path) {
    return !unpacked(path).equals(path);
  }

  /** Whether a name has a meaning of its own, though it may look like a case's. */
  static boolean isWellKnown(String name) {
    return WELL_KNOWN.matcher(name).matches();
  }

  static boolean mayBeData(String path) {
    return !isArchive(path)
        && !isWellKnown(Names.fileName(path))
        && !NO_DATA.contains(Names.fold(Names.extension(unpacked(path))));
  }
}
