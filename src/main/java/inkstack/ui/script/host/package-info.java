/** Runs a script on its own thread, against the open documents. */
@NullMarked
package inkstack.ui.script.host;

import org.jspecify.annotations.NullMarked;
