/** The undo history panel. */
@NullMarked
package inkstack.ui.history;

import org.jspecify.annotations.NullMarked;
