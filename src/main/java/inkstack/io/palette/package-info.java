/** Palette file codecs. The format is detected from the content, because several formats share an extension. */
@NullMarked
package inkstack.io.palette;

import org.jspecify.annotations.NullMarked;
