/** Loads files of any supported format as sprites. Each codec is in a sub-package. */
@NullMarked
package inkstack.io;

import org.jspecify.annotations.NullMarked;
