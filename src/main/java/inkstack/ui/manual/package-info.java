/** The manual under Help: the Markdown pages in the jar, with links and search. */
@NullMarked
package inkstack.ui.manual;

import org.jspecify.annotations.NullMarked;
