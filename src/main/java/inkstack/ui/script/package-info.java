/** The Scripts menu, the console and the list of extensions. */
@NullMarked
package inkstack.ui.script;

import org.jspecify.annotations.NullMarked;
