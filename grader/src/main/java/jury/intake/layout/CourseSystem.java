package jury.intake.layout;

import java.util.List;

/** The names in a course system's download. Its {@link #text} is the word for it in a layout. */
public sealed interface CourseSystem extends LayoutSegment
    permits MoodleName, BlackboardName, BrightspaceName, GradescopeName, CanvasName {
  /** Every system. If the names fit two, the earlier one is meant. */
  static List<CourseSystem> all() {
    return List.of(
        new MoodleName(),
        new BlackboardName(),
        new BrightspaceName(),
        new GradescopeName(),
        new CanvasName());
  }

  @Override
  default List<String> names() {
    return List.of(CONTESTANT);
  }
}
