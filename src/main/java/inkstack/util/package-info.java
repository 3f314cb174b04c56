/** General utilities that any package may use. Contains no graphics code. */
@NullMarked
package inkstack.util;

import org.jspecify.annotations.NullMarked;
