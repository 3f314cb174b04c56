/** Paths, brushes, inks, fills, transforms and filters that operate on palette indices. */
@NullMarked
package inkstack.paint;

import org.jspecify.annotations.NullMarked;
