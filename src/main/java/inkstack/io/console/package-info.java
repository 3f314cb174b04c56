/** Encodes and decodes console tile data. */
@NullMarked
package inkstack.io.console;

import org.jspecify.annotations.NullMarked;
