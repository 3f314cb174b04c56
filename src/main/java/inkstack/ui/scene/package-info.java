@NullMarked
package inkstack.ui.scene;

import org.jspecify.annotations.NullMarked;
