/** Reads OBJ and glTF models, and converts them to stacks. */
@NullMarked
package inkstack.modeling.voxelize;

import org.jspecify.annotations.NullMarked;
