/** Style profiles, and checking, fixing and validating edits of a sprite against one. */
@NullMarked
package inkstack.style;

import org.jspecify.annotations.NullMarked;
