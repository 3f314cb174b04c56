/** The Style panel: profiles, findings and their fixes, and conversion to a style. */
@NullMarked
package inkstack.ui.style;

import org.jspecify.annotations.NullMarked;
