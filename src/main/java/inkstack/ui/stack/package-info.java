/** Sprite stack editing: the slice strip, cross-sections and slice sheet import. */
@NullMarked
package inkstack.ui.stack;

import org.jspecify.annotations.NullMarked;
