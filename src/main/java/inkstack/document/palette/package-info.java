/** Edits and usage statistics of a sprite's palette, ramps, variants and color cycles. */
@NullMarked
package inkstack.document.palette;

import org.jspecify.annotations.NullMarked;
