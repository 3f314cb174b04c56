/** Reads Tiled maps and tile sets, in XML and JSON. */
@NullMarked
package inkstack.io.tiled;

import org.jspecify.annotations.NullMarked;
