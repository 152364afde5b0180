package jury.result;

import static java.util.Objects.requireNonNull;

/**
 * Something that the roster or the layout says of contestants, such as their room.
 *
 * @param published whether it may be shown to others than the organizer
 */
public record ColumnRecord(String name, boolean fromRoster, boolean published) {
  /** The roster's column that is always published. */
  public static final String NAME = "name";

  public ColumnRecord {
    requireNonNull(name, "a column lacks its name");
  }
}
