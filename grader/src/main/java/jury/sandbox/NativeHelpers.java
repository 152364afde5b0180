package jury.sandbox;

import java.nio.file.Path;

/** The compiled runner, the library with which it keeps an interpreter ready, and the gauge. */
record NativeHelpers(Path program, Path forkServer, Path gauge) {}
