/** The Swing side of a script's dialogs and canvases. */
@NullMarked
package inkstack.ui.script.dialog;

import org.jspecify.annotations.NullMarked;
