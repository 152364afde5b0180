package jury.intake;

import java.util.List;
import java.util.Map;
import jury.result.Ignored;

/**
 * All that one contestant handed in, with every choice among their files made.
 *
 * @param columns what else the layout says of them, such as their room
 * @param work for each problem, in order
 * @param unusable why something that looks like work is not graded, where that may cost points
 * @param ignored every file that is not used
 */
public record HandIn(
    String name,
    Map<String, String> columns,
    List<Work> work,
    List<String> unusable,
    List<Ignored> ignored) {}
