/** The mutable state of a running scene: nodes, camera, controllers and collision. Not thread-safe. */
@NullMarked
package inkstack.scenegraph.runtime;

import org.jspecify.annotations.NullMarked;
