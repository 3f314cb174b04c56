/** Decodes JPEG, BMP, TIFF and clipboard images through AWT and ImageIO. The engine does not include this package. */
@NullMarked
package inkstack.io.awt;

import org.jspecify.annotations.NullMarked;
