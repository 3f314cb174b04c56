/** The Assets panel, and the controls of the tools that build a scene. */
@NullMarked
package inkstack.ui.scene.tools;

import org.jspecify.annotations.NullMarked;
