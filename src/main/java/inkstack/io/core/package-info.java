/** Shared codec support: atomic writes, bounds-checked byte reading, and exceptions that include the path. */
@NullMarked
package inkstack.io.core;

import org.jspecify.annotations.NullMarked;
