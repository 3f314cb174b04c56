/** Converts stacks and scenes to triangle meshes. */
@NullMarked
package inkstack.modeling.mesh;

import org.jspecify.annotations.NullMarked;
