/** Turns a sprite or a scene, with its view settings, into frames: for the preview pane, exports and the command line. */
@NullMarked
package inkstack.scenegraph.preview;

import org.jspecify.annotations.NullMarked;
