package jury.format.names;

import java.util.Set;
import java.util.regex.Pattern;
import jury.text.FileNames;
import jury.text.Text;

/** What a file's name says of its kind. Any that is not known to be something else may be data. */
public final class FileKinds {
  /** What tools work on, and leave further files beside. */
  private static final Set<String> SOURCES =
      Set.copyOf(
          Text.split(
              "c cc cpp cxx c++ h hh hpp pas pp dpr java kt scala py py2 py3 rs go cs js ts hs ml rb pl php lua d tex asy mp",
              ' '));

  private static final Set<String> NO_DATA =
      Set.copyOf(
          Text.split(
              // Scripts, and what is built of sources
              "sh bash bat cmd ps1 ipynb ctd viva exe dll so o obj class jar pyc ppu"
                  // The projects of editors, which need not be named as a source is
                  + " cbp layout depend workspace dev win sln vcxproj csproj filters user iml lpi lpr lps"
                  + " pdb ilk idb tlog pro"
                  // Documents and pictures
                  + " md rst sty cls aux toc pdf ps eps doc docx odt rtf ppt pptx xls xlsx ods htm html css"
                  + " png jpg jpeg gif bmp svg webp ttf otf woff woff2"
                  // Notes on a case, and what tools leave behind
                  + " desc hint interaction statement download log bak orig tmp swp",
              ' '));

  private static final Pattern WELL_KNOWN =
      Pattern.compile("(?i)readme([._-]\\w\\w)?(\\.md|\\.txt)?|makefile\\.in|.*~");
  private static final Pattern ARCHIVE =
      Pattern.compile("(?i)\\.(zip|kpp|7z|rar|tgz|tar(\\.\\w{2,3})?)$");
  private static final Pattern COMPRESSED = Pattern.compile("(?i)\\.(gz|bz2|xz|zst)$");
  private static final Pattern FOR_NO_CASES =
      Pattern.compile("(?i)solution|statement|editorial|(?<![a-z])(source|src|sols?(?![a-z]))");

  private FileKinds() {}

  /** Whether the name of a folder or an archive says that it is for sources or documents. */
  public static boolean isNamedForNoCases(String path) {
    return FOR_NO_CASES.matcher(path).find();
  }

  static boolean isSource(String path) {
    return SOURCES.contains(FileNames.fold(FileNames.extension(path)));
  }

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
        && !isSource(unpacked(path))
        && !isWellKnown(FileNames.fileName(path))
        && !NO_DATA.contains(FileNames.fold(FileNames.extension(unpacked(path))));
  }
}
