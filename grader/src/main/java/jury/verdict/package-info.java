/** What can be said of one output or run: a verdict, its reason, and the words that explain it. */
@NullMarked
package jury.verdict;

import org.jspecify.annotations.NullMarked;
