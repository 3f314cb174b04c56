/** The registry of views, which is the only package that depends on all of them. */
@NullMarked
package inkstack.scenegraph.preview.registry;

import org.jspecify.annotations.NullMarked;
