/** The renderers of the hex, raycast, road, terrain and four-sides views. */
@NullMarked
package inkstack.scenegraph.render.special;

import org.jspecify.annotations.NullMarked;
