/** The Sprite menu: canvas size, scaling, rotation, the pivot, regions and the reference image. */
@NullMarked
package inkstack.ui.sprite;

import org.jspecify.annotations.NullMarked;
