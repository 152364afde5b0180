/** The ICPC Problem Package Format, as Kattis, DOMjudge and BAPCtools keep it. */
@NullMarked
package jury.format.icpc;

import org.jspecify.annotations.NullMarked;
