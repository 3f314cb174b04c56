/** The project panel, the cast window and their commands. */
@NullMarked
package inkstack.ui.project;

import org.jspecify.annotations.NullMarked;
