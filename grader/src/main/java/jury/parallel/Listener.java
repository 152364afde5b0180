package jury.parallel;

/** Hears how the work goes. Results are never told here; they are returned. */
public interface Listener {
  void note(String remark);

  void warn(String warning);

  /** Begins a piece of work that has so many steps. */
  Task start(String name, long steps);

  /** A piece of work that is under way. Any thread may report its steps. */
  interface Task extends AutoCloseable {
    void step();

    void stepTo(long steps);

    @Override
    void close();
  }
}
