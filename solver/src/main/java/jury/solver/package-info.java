/**
 * Solvers for Pots ({@link jury.solver.PotsSolver}) and The Tamworth Two ({@link
 * jury.solver.TtwoSolver}), for jugs and grids of any size. A solver keeps its working arrays
 * between queries, so use one for each thread.
 */
@NullMarked
package jury.solver;

import org.jspecify.annotations.NullMarked;
