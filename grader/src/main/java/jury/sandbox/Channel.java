package jury.sandbox;

/** All that joins a program's box to its interactor's. It carries one interaction at a time. */
public sealed interface Channel extends AutoCloseable permits NamedPipeChannel, RelayedChannel {
  /** Where a program finds the interaction, if it is not on its standard streams. */
  String INCOMING = "/dev/fd/3";

  String OUTGOING = "/dev/fd/4";

  /** The same for an interactor. These are in its working folder. */
  String FROM_PROGRAM = "from-program";

  String TO_PROGRAM = "to-program";

  @Override
  void close();
}
