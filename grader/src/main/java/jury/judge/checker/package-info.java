/** How an organizer's checker or interactor is called, and how its verdict is read. */
@NullMarked
package jury.judge.checker;

import org.jspecify.annotations.NullMarked;
