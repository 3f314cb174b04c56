@NullMarked
package inkstack.editor.scene;

import org.jspecify.annotations.NullMarked;
