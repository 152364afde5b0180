package jury.solver;

/** The way a walker faces, in clockwise order. */
public enum Heading {
  NORTH,
  EAST,
  SOUTH,
  WEST
}
