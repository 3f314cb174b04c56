/** Export presets stored in documents, their permissions, and incremental builds of whole directories. */
@NullMarked
package inkstack.export.preset;

import org.jspecify.annotations.NullMarked;
