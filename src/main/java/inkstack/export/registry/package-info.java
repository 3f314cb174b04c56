/** The list of all exporters. It depends on the format packages, which must not depend on it. */
@NullMarked
package inkstack.export.registry;

import org.jspecify.annotations.NullMarked;
