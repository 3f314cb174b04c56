/** The immutable sprite model (layers, frames, cels, tags, tilesets and settings) and frame compositing. */
@NullMarked
package inkstack.document;

import org.jspecify.annotations.NullMarked;
