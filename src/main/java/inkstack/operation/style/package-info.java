/** Operations on a document's style. */
@NullMarked
package inkstack.operation.style;

import org.jspecify.annotations.NullMarked;
