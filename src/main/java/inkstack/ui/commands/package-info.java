/** Command search and keyboard shortcut editing. */
@NullMarked
package inkstack.ui.commands;

import org.jspecify.annotations.NullMarked;
