/** Writes stacks and scenes as GLB and OBJ files. */
@NullMarked
package inkstack.export.mesh;

import org.jspecify.annotations.NullMarked;
