package jury.model;

/** Tells source files by their names. */
public interface SourceNames {
  /** For a contest without programs. */
  SourceNames NONE =
      new SourceNames() {
        @Override
        public boolean isSource(String fileName) {
          return false;
        }

        @Override
        public boolean isHeader(String fileName) {
          return false;
        }
      };

  /** Whether a file can be, or start, a program. */
  boolean isSource(String fileName);

  /** Whether a file can only be part of one. */
  boolean isHeader(String fileName);
}
