/** Color types and algorithms: OKLab, palettes, ramps, quantization and dithering. */
@NullMarked
package inkstack.color;

import org.jspecify.annotations.NullMarked;
