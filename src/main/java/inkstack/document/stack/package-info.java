/** Edits of sprite stacks, and conversion to and from slice sheets. */
@NullMarked
package inkstack.document.stack;

import org.jspecify.annotations.NullMarked;
