/** Creating sprites in a style, and converting any sprite to satisfy a style's error-level rules. */
@NullMarked
package inkstack.style.convert;

import org.jspecify.annotations.NullMarked;
