package inkstack.editor.scene.tools;

import inkstack.editor.scene.NodeTransforms;
import inkstack.editor.scene.SceneGuide;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An unbounded grid of cells on a horizontal plane.
 *
 * @param frame a tile map whose position, yaw, scale and tile size define the cells
 */
public record CellGrid(SceneNode frame, int texelsPerUnit) {
    /**
     * Returns the grid of the first tile map in {@code scene} with {@code tileSize} and the base height {@code y}, or
     * else one through the origin.
     */
    public static CellGrid of(Scene scene, Size tileSize, double y) {
        return new CellGrid(
                scene.getNodes().stream()
                        .filter(node -> isEditable(node)
                                && node.get(NodeProperties.TILE_SIZE).equals(tileSize)
                                && node.get(NodeProperties.POSITION).y() == y)
                        .findFirst()
                        .orElseGet(() -> SceneNode.of(NodeType.TILEMAP)
                                .with(NodeProperties.TILE_SIZE, tileSize)
                                .with(NodeProperties.POSITION, new Vector3(0, y, 0))),
                scene.get(SceneProperties.TEXELS_PER_UNIT));
    }

    /** Returns whether {@code node} is a visible tile map with square cells. */
    static boolean isEditable(SceneNode node) {
        return node.type() == NodeType.TILEMAP
                && node.get(NodeProperties.VISIBLE)
                && node.get(NodeProperties.TILE_SHAPE) == NodeProperties.TileShape.SQUARE;
    }

    /** Returns the cells of {@code area} in reading order. */
    public static List<Point> listCells(Rect area) {
        return IntStream.range(0, area.width() * area.height())
                .mapToObj(index -> new Point(area.x() + index % area.width(), area.y() + index / area.width()))
                .toList();
    }

    double getBaseHeight() {
        return frame.get(NodeProperties.POSITION).y();
    }

    /** Returns the column as x and the row as y, with fractions. */
    SubpixelPoint toCellPosition(Vector3 position) {
        Vector3 local = NodeTransforms.toLocal(frame, position);
        Size tileSize = frame.get(NodeProperties.TILE_SIZE);
        return new SubpixelPoint(
                local.x() * texelsPerUnit / tileSize.width(), local.z() * texelsPerUnit / tileSize.height());
    }

    public Point toCell(Vector3 position) {
        return toCellPosition(position).toPixel();
    }

    /** Returns the position at the base height. */
    public Vector3 toWorld(double column, double row) {
        Size tileSize = frame.get(NodeProperties.TILE_SIZE);
        return NodeTransforms.toWorld(
                frame,
                new Vector3(column * tileSize.width() / texelsPerUnit, 0, row * tileSize.height() / texelsPerUnit));
    }

    public Vector3 getCenter(Point cell) {
        return toWorld(cell.x() + 0.5, cell.y() + 0.5);
    }

    /** Returns the outline of {@code cells} at the height {@code y}. */
    SceneGuide createOutline(Rect cells, double y) {
        return new SceneGuide.Polygon(Stream.of(
                        toWorld(cells.x(), cells.y()),
                        toWorld(cells.getRight(), cells.y()),
                        toWorld(cells.getRight(), cells.getBottom()),
                        toWorld(cells.x(), cells.getBottom()))
                .map(corner -> new Vector3(corner.x(), y, corner.z()))
                .toList());
    }
}
