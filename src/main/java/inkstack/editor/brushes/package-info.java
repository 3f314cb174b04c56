/** The library of saved brushes. */
@NullMarked
package inkstack.editor.brushes;

import org.jspecify.annotations.NullMarked;
