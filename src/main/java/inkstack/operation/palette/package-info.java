/** Operations on the palette, its ramps, variants and cycles. */
@NullMarked
package inkstack.operation.palette;

import org.jspecify.annotations.NullMarked;
