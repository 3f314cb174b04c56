/** Immutable pointer input, and the interfaces that handle it. */
@NullMarked
package inkstack.editor.input;

import org.jspecify.annotations.NullMarked;
