package inkstack.editor.scene.tools;

import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SceneNode;

/** The role of a tile map. */
public enum TileLayer {
    /** Opaque tiles. At most one tile map has a ground cell at a position. */
    GROUND("ground"),
    /** Tiles with transparency, which lie on the ground and are not solid. */
    DETAILS("details"),
    WALLS("walls");

    private final String nodeName;

    TileLayer(String nodeName) {
        this.nodeName = nodeName;
    }

    static TileLayer of(SceneNode node) {
        return node.get(NodeProperties.EXTRUDE) > 0 ? WALLS : node.get(NodeProperties.SOLID) ? GROUND : DETAILS;
    }

    String getNodeName() {
        return nodeName;
    }
}
