/** The Layer and Frame menu commands, timeline rows and the region tool. */
@NullMarked
package inkstack.editor.timeline;

import org.jspecify.annotations.NullMarked;
