/** Operations on tilesets and tilemaps. */
@NullMarked
package inkstack.operation.tiles;

import org.jspecify.annotations.NullMarked;
