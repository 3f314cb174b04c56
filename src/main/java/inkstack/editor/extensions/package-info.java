/** Installed extension packages. */
@NullMarked
package inkstack.editor.extensions;

import org.jspecify.annotations.NullMarked;
