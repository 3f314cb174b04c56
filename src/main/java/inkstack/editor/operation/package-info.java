/** Runs headless operations on open documents. */
@NullMarked
package inkstack.editor.operation;

import org.jspecify.annotations.NullMarked;
