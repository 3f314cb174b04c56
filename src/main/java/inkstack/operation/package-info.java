/** Headless edits with typed parameters, and the document state that they transform. */
@NullMarked
package inkstack.operation;

import org.jspecify.annotations.NullMarked;
