package jury.sandbox;

/** All that joins a program's box to its interactor's. It carries one conversation at a time. */
public sealed interface Line extends AutoCloseable permits PipeLine, PumpedLine {
  /** Where a run finds the conversation, if it is not on its standard streams. */
  String INCOMING = "/dev/fd/3";

  String OUTGOING = "/dev/fd/4";

  @Override
  void close();
}
