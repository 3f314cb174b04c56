/** Sprite sheet export: frame packing, page rendering, and engine data formats. */
@NullMarked
package inkstack.export.sheet;

import org.jspecify.annotations.NullMarked;
