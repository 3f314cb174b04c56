/** Pen pressure and the eraser end, read through a native library. */
@NullMarked
package inkstack.ui.pen;

import org.jspecify.annotations.NullMarked;
