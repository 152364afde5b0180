package jury.parallel;

/** For work that has nothing to tell, so hearing anything fails the test. */
public final class SilentListener implements Listener {
  @Override
  public void note(String remark) {
    throw new AssertionError(remark);
  }

  @Override
  public void warn(String warning) {
    throw new AssertionError(warning);
  }

  @Override
  public Task start(String name, long steps) {
    throw new AssertionError(name);
  }
}
