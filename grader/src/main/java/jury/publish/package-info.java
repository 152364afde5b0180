/**
 * Makes every published format from the report alone. All that is written has passed through {@link
 * jury.publish.Redaction}, so no writer needs to know what is secret.
 */
@NullMarked
package jury.publish;

import org.jspecify.annotations.NullMarked;
