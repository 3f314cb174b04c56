/** The heights and normals of a flat sprite: from its silhouette, its ramps and its Height layer. */
@NullMarked
package inkstack.document.relief;

import org.jspecify.annotations.NullMarked;
