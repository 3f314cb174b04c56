/** Cameras, billboards, meshes, lights and projections that render into a framebuffer. Does not depend on AWT. */
@NullMarked
package inkstack.scene;

import org.jspecify.annotations.NullMarked;
