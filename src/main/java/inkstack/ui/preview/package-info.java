/** The preview pane and the window of the {@code play} command: background rendering of views, and their controls. */
@NullMarked
package inkstack.ui.preview;

import org.jspecify.annotations.NullMarked;
