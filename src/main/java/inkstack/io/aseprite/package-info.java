/**
 * Reads and writes {@code .aseprite}, the native format. Each chunk type has one class that both reads and writes it.
 */
@NullMarked
package inkstack.io.aseprite;

import org.jspecify.annotations.NullMarked;
