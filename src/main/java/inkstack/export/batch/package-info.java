/** Batch mode: Aseprite's command line, translated onto the exporters. */
@NullMarked
package inkstack.export.batch;

import org.jspecify.annotations.NullMarked;
