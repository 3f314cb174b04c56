/** Shared UI infrastructure: the workbench, theme, icons, widgets and dialogs. */
@NullMarked
package inkstack.ui.widgets;

import org.jspecify.annotations.NullMarked;
