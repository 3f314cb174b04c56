/** Exports console tiles, maps and palettes. Art that the hardware cannot display is rejected, never modified. */
@NullMarked
package inkstack.export.console;

import org.jspecify.annotations.NullMarked;
