/** The commands, dialogs and panel that make stacks from drawings and 3D models, and export scenes as meshes. */
@NullMarked
package inkstack.ui.modeling;

import org.jspecify.annotations.NullMarked;
