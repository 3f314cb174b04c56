/** The generator gallery and the sketch post-processing commands. */
@NullMarked
package inkstack.ui.generate;

import org.jspecify.annotations.NullMarked;
