/** The welcome view, shown while no document is open, and the Help menu. */
@NullMarked
package inkstack.ui.welcome;

import org.jspecify.annotations.NullMarked;
