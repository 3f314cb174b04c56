/** The Preferences dialog. */
@NullMarked
package inkstack.ui.preferences;

import org.jspecify.annotations.NullMarked;
