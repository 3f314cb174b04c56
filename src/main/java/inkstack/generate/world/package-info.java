/** Generators of level assets: tiles, blocks, sprite stacks and maps. */
@NullMarked
package inkstack.generate.world;

import org.jspecify.annotations.NullMarked;
