/** Controllers for the palette, ramp and variant panels. */
@NullMarked
package inkstack.editor.palette;

import org.jspecify.annotations.NullMarked;
