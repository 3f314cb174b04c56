/** Draws a running scene. */
@NullMarked
package inkstack.scenegraph.render;

import org.jspecify.annotations.NullMarked;
