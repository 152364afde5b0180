package jury.text;

/**
 * A setting that would settle a fault. The command line words it as an option where one fits.
 *
 * @param purpose such as "to compare outputs all the same"
 * @param value as a contest file has it
 */
public record Remedy(String purpose, String key, String value) {
  public String line() {
    return key + ": " + value;
  }

  /** The advice that holds whatever the command. */
  public String asKey() {
    return "write in the contest file " + line();
  }
}
