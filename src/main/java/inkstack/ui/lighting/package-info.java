/** The Lighting panel, in which a light is dragged over the sprite. */
@NullMarked
package inkstack.ui.lighting;

import org.jspecify.annotations.NullMarked;
