/** Tasks as CMS imports them: a folder with a {@code task.yaml}. */
@NullMarked
package jury.format.cms;

import org.jspecify.annotations.NullMarked;
