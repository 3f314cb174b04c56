/** The error-level rules, and the layout of a frame in sub-palettes and tiles. */
@NullMarked
package inkstack.style.hardware;

import org.jspecify.annotations.NullMarked;
