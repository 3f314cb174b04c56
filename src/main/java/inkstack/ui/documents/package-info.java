/** The document area: tabs, panes side by side, and several views of one sprite. */
@NullMarked
package inkstack.ui.documents;

import org.jspecify.annotations.NullMarked;
