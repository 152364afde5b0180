package jury.format;

import java.util.function.Consumer;

/**
 * What a format needs to know besides the folder.
 *
 * @param id the problem's name in the contest
 * @param checkerReplaced whether the format's own way of checking will not be used
 */
public record ReadOptions(String id, boolean checkerReplaced, Consumer<String> warnings) {}
