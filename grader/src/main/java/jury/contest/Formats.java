package jury.contest;

import java.util.List;
import jury.format.Format;
import jury.format.Listing;
import jury.format.cms.CmsFormat;
import jury.format.icpc.IcpcFormat;
import jury.format.plain.PlainFormat;

/** The one list of problem formats. */
public final class Formats {
  static final Format PLAIN = new PlainFormat();

  /** The first that recognises a folder reads it. */
  private static final List<Format> ALL =
      List.of(new IcpcFormat(), new CmsFormat(), new ForeignSettings(), PLAIN);

  private Formats() {}

  /** A folder that no format recognises may still have plain cases further down. */
  static Format of(Listing folder) {
    return ALL.stream().filter(format -> format.recognises(folder)).findFirst().orElse(PLAIN);
  }

  /** Whether a folder is one problem's, and not a folder of them. */
  public static boolean isProblem(Listing folder) {
    return ALL.stream().anyMatch(format -> format.recognises(folder));
  }
}
