/** The export dialog with its live preview, and sprite sheet import. */
@NullMarked
package inkstack.ui.export;

import org.jspecify.annotations.NullMarked;
