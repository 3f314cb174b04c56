/** The files of the open project, and moves that update the references to them. */
@NullMarked
package inkstack.editor.project;

import org.jspecify.annotations.NullMarked;
