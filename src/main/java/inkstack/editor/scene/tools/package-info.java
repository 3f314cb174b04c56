/** The tools that add nodes, tiles and terrain to a scene, and the edits behind them. */
@NullMarked
package inkstack.editor.scene.tools;

import org.jspecify.annotations.NullMarked;
