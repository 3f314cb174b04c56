/** The operations on a sprite's Height layer and relief settings. */
@NullMarked
package inkstack.operation.relief;

import org.jspecify.annotations.NullMarked;
