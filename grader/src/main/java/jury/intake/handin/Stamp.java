package jury.intake.handin;

import jury.text.WrittenTime;
import org.jspecify.annotations.Nullable;

/**
 * Which delivery a file came in. A contestant's files with equal stamps were handed in together.
 *
 * @param origin tells apart deliveries that nothing else does, such as {@code bob} and {@code
 *     late/bob}: the path of the contestant's own folder or zip, or else that of the folder in
 *     which their files lie among other people's. It is only compared: it gives no order, and is
 *     not shown
 * @param attempt the name that the layout gives the attempt; such names have a natural order
 * @param markedLate whether a course system says that it was late, without saying when
 */
public record Stamp(
    String origin, @Nullable String attempt, @Nullable WrittenTime time, boolean markedLate) {

  /** Of files about which nothing is known. */
  public static final Stamp NONE = new Stamp("", null, null, false);

  public Stamp withOrigin(String other) {
    return new Stamp(other, attempt, time, markedLate);
  }

  public Stamp withTime(WrittenTime other) {
    return new Stamp(origin, attempt, other, markedLate);
  }
}
