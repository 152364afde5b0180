/**
 * Runs commands, confined, and returns facts about them, never a verdict. It knows no language.
 * {@link jury.sandbox.Sandbox} is the way in.
 */
@NullMarked
package jury.sandbox;

import org.jspecify.annotations.NullMarked;
