/** The canvas: sprite rendering, panning, zooming, and dispatch of pointer input to the active tool. */
@NullMarked
package inkstack.ui.canvas;

import org.jspecify.annotations.NullMarked;
