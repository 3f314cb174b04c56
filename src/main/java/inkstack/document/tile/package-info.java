/** Edits of tilesets and tilemaps: stamping, autotiling, templates and conversions. */
@NullMarked
package inkstack.document.tile;

import org.jspecify.annotations.NullMarked;
