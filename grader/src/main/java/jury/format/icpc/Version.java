package jury.format.icpc;

/** The versions of the package format. */
enum Version {
  LEGACY,
  /** 2023-07-draft, which in practice has the files and keys of either neighbour. */
  DRAFT,
  MODERN
}
