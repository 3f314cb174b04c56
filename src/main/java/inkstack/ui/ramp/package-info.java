/** The ramp editor, and the commands that name, generate and remap ramps. */
@NullMarked
package inkstack.ui.ramp;

import org.jspecify.annotations.NullMarked;
