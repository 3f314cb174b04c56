/** Docked panels: the layout model, its storage, and its display by the docking library. */
@NullMarked
package inkstack.ui.dock;

import org.jspecify.annotations.NullMarked;
