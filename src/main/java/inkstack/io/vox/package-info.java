/** Reads and writes MagicaVoxel {@code .vox} files as sprite stacks. */
@NullMarked
package inkstack.io.vox;

import org.jspecify.annotations.NullMarked;
