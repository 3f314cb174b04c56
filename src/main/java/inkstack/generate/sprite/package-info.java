/** Generators that compose creatures, ships and items from parts. */
@NullMarked
package inkstack.generate.sprite;

import org.jspecify.annotations.NullMarked;
