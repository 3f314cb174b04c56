/** Reads texture atlases: JSON sheet data and libGDX atlases. */
@NullMarked
package inkstack.io.atlas;

import org.jspecify.annotations.NullMarked;
