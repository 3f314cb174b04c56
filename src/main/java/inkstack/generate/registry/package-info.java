/** The registry of generators. */
@NullMarked
package inkstack.generate.registry;

import org.jspecify.annotations.NullMarked;
