/** Tile editing: the tile selection, the tilemap tools and the dimetric grid settings. */
@NullMarked
package inkstack.editor.tiles;

import org.jspecify.annotations.NullMarked;
