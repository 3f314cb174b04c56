/** The tool bar, tool options, canvas overlays for tools, the clipboard and filter dialogs. */
@NullMarked
package inkstack.ui.tools;

import org.jspecify.annotations.NullMarked;
