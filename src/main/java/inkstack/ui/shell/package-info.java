/** The main window: docking, menus, shortcuts, document tabs and the status bar. */
@NullMarked
package inkstack.ui.shell;

import org.jspecify.annotations.NullMarked;
