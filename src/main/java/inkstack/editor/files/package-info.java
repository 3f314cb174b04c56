/** Document files: sources, saving, backups and recovery. */
@NullMarked
package inkstack.editor.files;

import org.jspecify.annotations.NullMarked;
