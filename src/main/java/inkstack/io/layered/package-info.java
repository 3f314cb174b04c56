/** Reads the layered files of other editors, and writes OpenRaster. */
@NullMarked
package inkstack.io.layered;

import org.jspecify.annotations.NullMarked;
