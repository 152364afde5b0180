package jury.config;

/** The options that are no setting of a contest, but that messages below the command line name. */
public final class CommandOptions {
  public static final String ALL = "--all";
  public static final String ALL_CASES = "--all-cases";
  public static final String ASSIGNMENT = "--assignment";
  public static final String BUDGET = "--budget";
  public static final String DRY_RUN = "--dry-run";
  public static final String JOBS = "--jobs";
  public static final String NO_SANDBOX = "--no-sandbox";
  public static final String OUT = "--out";
  public static final String REPORT = "--report";
  public static final String SHARD = "--shard";

  private CommandOptions() {}
}
