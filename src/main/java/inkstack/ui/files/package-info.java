/** The File menu's New, Open, Save and Close commands, crash recovery, and reporting of uncaught exceptions. */
@NullMarked
package inkstack.ui.files;

import org.jspecify.annotations.NullMarked;
