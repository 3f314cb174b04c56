/** The palette panel and color editor, palette variants, color cycles and color vision simulation. */
@NullMarked
package inkstack.ui.palette;

import org.jspecify.annotations.NullMarked;
