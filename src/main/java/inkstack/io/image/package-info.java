/** Decodes PNG, APNG and GIF with their indices preserved, and other image formats through ImageIO. */
@NullMarked
package inkstack.io.image;

import org.jspecify.annotations.NullMarked;
