/** Indexed images, masks, the framebuffer and the software rasterizer. Does not depend on AWT. */
@NullMarked
package inkstack.raster;

import org.jspecify.annotations.NullMarked;
