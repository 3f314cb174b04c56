/** Stack editing: the selected slice range and the stack commands. */
@NullMarked
package inkstack.editor.stack;

import org.jspecify.annotations.NullMarked;
