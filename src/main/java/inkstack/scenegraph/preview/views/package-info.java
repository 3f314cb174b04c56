/** One {@link inkstack.scenegraph.preview.ViewDefinition} for each view: its options and its sample scenes. */
@NullMarked
package inkstack.scenegraph.preview.views;

import org.jspecify.annotations.NullMarked;
