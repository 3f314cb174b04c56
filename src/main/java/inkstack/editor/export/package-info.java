/** Exports of open documents: background preset runs, permission prompts and dry runs. */
@NullMarked
package inkstack.editor.export;

import org.jspecify.annotations.NullMarked;
