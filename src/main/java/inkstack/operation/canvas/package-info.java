/** Operations on the canvas, its regions, the selection and pixels. */
@NullMarked
package inkstack.operation.canvas;

import org.jspecify.annotations.NullMarked;
