/** Post-processing of flat silhouettes: despeckling, shading and outlining. */
@NullMarked
package inkstack.generate.postprocess;

import org.jspecify.annotations.NullMarked;
