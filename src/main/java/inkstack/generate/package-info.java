/** Seeded generators of sprites and maps, which use a document's palette and satisfy its style's exact rules. */
@NullMarked
package inkstack.generate;

import org.jspecify.annotations.NullMarked;
