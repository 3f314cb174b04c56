/** Sample documents and new-document templates. */
@NullMarked
package inkstack.editor.templates;

import org.jspecify.annotations.NullMarked;
