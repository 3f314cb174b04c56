/**
 * Structural edits of a sprite's layers, frames, cels, tags and size. Each is a pure function from sprite to sprite.
 */
@NullMarked
package inkstack.document.edit;

import org.jspecify.annotations.NullMarked;
