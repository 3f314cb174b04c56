/** Operations on the slices of a sprite stack. */
@NullMarked
package inkstack.operation.stack;

import org.jspecify.annotations.NullMarked;
