/** The state that a script works on, and the interface of the program that runs it. */
@NullMarked
package inkstack.script.session;

import org.jspecify.annotations.NullMarked;
