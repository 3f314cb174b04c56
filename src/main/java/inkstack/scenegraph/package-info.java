/** The immutable scene document, the descriptions of its properties, and its JSON file format. */
@NullMarked
package inkstack.scenegraph;

import org.jspecify.annotations.NullMarked;
