package jury.model;

import java.util.List;

/** How a problem's outputs are judged. */
public sealed interface Validation {
  /** By a built-in problem's own checker. */
  record Replay(BuiltIn builtIn) implements Validation {}

  /** By the package format's default validator, with each case's validator arguments. */
  record Default() implements Validation {}

  /** By a package's own validators, which must all accept. */
  record Custom(List<Helper> validators, Limits limits) implements Validation {}

  record Testlib(Helper checker, Limits limits) implements Validation {}

  /** One of the organizer's programs, and where it lies, for messages. */
  record Helper(String name, Sources sources) {}
}
