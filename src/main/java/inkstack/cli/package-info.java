/** The command-line front end: arguments, messages and exit codes. */
@NullMarked
package inkstack.cli;

import org.jspecify.annotations.NullMarked;
