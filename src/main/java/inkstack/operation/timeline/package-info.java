/** Operations on layers, frames, cels and tags. */
@NullMarked
package inkstack.operation.timeline;

import org.jspecify.annotations.NullMarked;
