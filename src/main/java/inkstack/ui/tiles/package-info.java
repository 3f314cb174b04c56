/** The Tiles panel, the tileset, tilemap and terrain dialogs, and the 2:1 grid overlay. */
@NullMarked
package inkstack.ui.tiles;

import org.jspecify.annotations.NullMarked;
