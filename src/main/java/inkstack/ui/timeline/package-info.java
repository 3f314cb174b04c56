/** The timeline: the grid of layers and frames, tags, playback and onion skinning. */
@NullMarked
package inkstack.ui.timeline;

import org.jspecify.annotations.NullMarked;
