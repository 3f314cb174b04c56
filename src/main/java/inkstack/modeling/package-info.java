/** Dense voxel grids, shared by the code that builds stacks and the code that converts them to meshes. */
@NullMarked
package inkstack.modeling;

import org.jspecify.annotations.NullMarked;
