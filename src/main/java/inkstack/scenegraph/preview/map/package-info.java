/** Converts the layers of a map to the nodes of a scene. */
@NullMarked
package inkstack.scenegraph.preview.map;

import org.jspecify.annotations.NullMarked;
