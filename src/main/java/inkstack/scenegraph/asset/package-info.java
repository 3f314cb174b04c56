/** Loads the sprites and meshes of a scene, and derives their images, colors and animations. Not thread-safe. */
@NullMarked
package inkstack.scenegraph.asset;

import org.jspecify.annotations.NullMarked;
