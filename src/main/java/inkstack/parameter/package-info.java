/** Typed parameters, from which forms, command-line options and stored values derive. */
@NullMarked
package inkstack.parameter;

import org.jspecify.annotations.NullMarked;
