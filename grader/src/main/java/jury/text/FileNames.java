package jury.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URI;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** File names as text, the same in every locale. */
public final class FileNames {
  private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}]+");

  private FileNames() {}

  /** The path as it was given. Under {@code LC_ALL=C}, only a path's URI keeps its bytes. */
  public static String of(Path path) {
    String plain = path.toString();
    if (isAscii(plain) || !hasBytesForNames(path)) {
      return plain.replace(path.getFileSystem().getSeparator(), "/");
    }
    List<String> segments = Text.split(path.toUri().getRawPath(), '/');
    String escaped =
        String.join("/", segments.subList(segments.size() - path.getNameCount(), segments.size()));
    byte[] bytes = URLDecoder.decode(escaped.replace("+", "%2B"), ISO_8859_1).getBytes(ISO_8859_1);
    return (path.isAbsolute() ? "/" : "") + decode(bytes);
  }

  /** On Windows a name is Unicode, whatever the locale. */
  private static boolean hasBytesForNames(Path path) {
    return File.separatorChar == '/' && path.getFileSystem().equals(FileSystems.getDefault());
  }

  /** The name of the file or folder that a path such as {@code .} stands for. */
  public static String last(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return name == null ? "root" : of(name);
  }

  /** A UTF-8 name. Any other keeps its bytes as {@code %XX}, so that distinct names stay so. */
  public static String decode(byte[] name) {
    return decode(name, "%");
  }

  static String decode(byte[] name, String escape) {
    String text = new String(name, UTF_8);
    if (text.indexOf('\uFFFD') < 0) {
      return text;
    }
    StringBuilder escaped = new StringBuilder();
    for (byte b : name) {
      escaped.append(b < 0 ? escape + HexFormat.of().withUpperCase().toHexDigits(b) : (char) b);
    }
    return escaped.toString();
  }

  /** A path below a folder, whatever the locale can spell. */
  public static Path resolve(Path folder, String relative) {
    if (isAscii(relative) || !hasBytesForNames(folder)) {
      return folder.resolve(relative);
    }
    String escaped = URLEncoder.encode(relative, UTF_8).replace("+", "%20").replace("%2F", "/");
    Path rooted = Path.of(URI.create("file:///" + escaped));
    return folder.resolve(rooted.subpath(0, rooted.getNameCount()));
  }

  /** Whether a file or folder is one that systems leave behind unasked. */
  public static boolean isLitter(String name) {
    return switch (name) {
      case "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini", ".git" -> true;
      // Office's locks begin with ~$. Windows marks a download with a stream, which a copy to Linux
      // makes a file.
      default -> name.startsWith("._") || name.startsWith("~$") || name.endsWith("Zone.Identifier");
    };
  }

  /** A name without its last extension. */
  public static String stem(String name) {
    int dot = name.lastIndexOf('.');
    return dot <= 0 ? name : name.substring(0, dot);
  }

  /** The last extension without its dot, or "". */
  public static String extension(String name) {
    int dot = name.lastIndexOf('.');
    return dot <= name.lastIndexOf('/') + 1 ? "" : name.substring(dot + 1);
  }

  /** The last segment of a path with slashes. */
  public static String fileName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** A path with slashes up to its last one, which is kept; "" if it has none. */
  public static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  public static String withoutSlash(String folder) {
    return folder.endsWith("/") ? folder.substring(0, folder.length() - 1) : folder;
  }

  /** The runs of letters and digits in a name. */
  public static List<String> words(String name) {
    return WORD.matcher(name).results().map(MatchResult::group).toList();
  }

  /** The form in which names are compared. */
  public static String fold(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return isAscii(lower) ? lower : Normalizer.normalize(lower, Normalizer.Form.NFC);
  }

  private static boolean isAscii(String text) {
    for (int at = 0; at < text.length(); at++) {
      if (text.charAt(at) > 127) {
        return false;
      }
    }
    return true;
  }

  /** Whether a text can be the name of a file, with no folder. */
  public static boolean isFileName(String text) {
    return text.matches("[^/\\\\\\p{Cntrl}]{1,80}") && !text.matches("\\.+");
  }
}
