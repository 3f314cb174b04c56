/** The list of all operations. */
@NullMarked
package inkstack.operation.registry;

import org.jspecify.annotations.NullMarked;
