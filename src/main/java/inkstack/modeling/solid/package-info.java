/** Builds stacks from drawings: from several views, or by extruding, inflating or revolving one. */
@NullMarked
package inkstack.modeling.solid;

import org.jspecify.annotations.NullMarked;
