package jury.run;

import java.util.List;
import java.util.Map;

/**
 * One run to be made.
 *
 * @param arguments for the program, after its command
 * @param files what its working folder starts with
 * @param wanted the files to fetch from that folder afterwards; a name that ends with a slash is a
 *     folder
 */
@SuppressWarnings("ArrayRecordComponent") // passed on, never compared or changed
public record Invocation(
    List<String> arguments, byte[] input, Map<String, byte[]> files, List<String> wanted) {}
