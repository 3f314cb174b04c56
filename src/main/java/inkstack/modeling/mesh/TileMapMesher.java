package inkstack.modeling.mesh;

import inkstack.color.Palette;
import inkstack.modeling.mesh.MeshPrimitive.Vertex;
import inkstack.parameter.Size;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.raster.Texture;
import inkstack.scene.Camera;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import inkstack.scenegraph.runtime.TileMapCells;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;

/** Converts a tile map to triangles. A level map of square tiles is one quad; otherwise each cell has its own faces. */
final class TileMapMesher {
    /** The longest side of the texture into which a level map is baked. */
    private static final int MAX_BAKED_SIZE = 4096;

    /** Texels by which coordinates stay inside a tile of the sheet, so that its neighbors do not bleed in. */
    private static final double SHEET_INSET = 0.01;

    /** Texels by which coordinates stay inside the stepped edges of a diamond tile. */
    private static final double DIAMOND_INSET = 1.5;

    /** The corners of a cell, counterclockwise from above. Side i runs from corner i to the next, and side 0 faces +z. */
    private static final List<Point> CORNERS =
            List.of(new Point(0, 1), new Point(1, 1), new Point(1, 0), new Point(0, 0));

    private final NodeInstance node;
    private final NodePrimitives primitives;
    private final TileMapCells cells;
    private final MaterialInstance material;
    private final Size tileSize;
    private final double scale;
    private final double texelsPerUnit;

    private TileMapMesher(NodeInstance node, NodePrimitives primitives, double unitScale) {
        this.node = node;
        this.primitives = primitives;
        cells = node.getTileMap();
        material = node.getMaterial();
        tileSize = node.get(NodeProperties.TILE_SIZE);
        scale = node.getScale() * unitScale;
        texelsPerUnit = unitScale * Camera.PIXELS_PER_UNIT;
    }

    /** @param unitScale the mesh's units per world unit */
    static List<MeshPrimitive> buildMesh(NodeInstance node, NodePrimitives primitives, double unitScale) {
        new TileMapMesher(node, primitives, unitScale).addCells();
        return primitives.toList();
    }

    private void addCells() {
        NodeProperties.TileShape shape = node.get(NodeProperties.TILE_SHAPE);
        if (shape == NodeProperties.TileShape.SQUARE
                && node.getBounds().minY() == node.getBounds().maxY()
                && Math.max(cells.getColumnCount() * tileSize.width(), cells.getRowCount() * tileSize.height())
                        <= MAX_BAKED_SIZE) {
            addBakedMap();
            return;
        }
        for (int row = 0; row < cells.getRowCount(); row++) {
            for (int column = 0; column < cells.getColumnCount(); column++) {
                if (cells.hasCell(column, row)) {
                    switch (shape) {
                        case SQUARE -> addSquareCell(column, row);
                        case HEXAGON -> addHexagon(column, row);
                        case DIAMOND -> addBlock(column, row);
                    }
                }
            }
        }
    }

    private void addBakedMap() {
        IndexedImage sheet = material.getImage().getIndices();
        BitSet unusedIndices = new BitSet();
        unusedIndices.set(0, Palette.MAX_SIZE);
        unusedIndices.andNot(sheet.getUsedIndices());
        int transparentIndex = sheet.getTransparentIndex() == IndexedImage.OPAQUE
                ? unusedIndices.nextSetBit(0)
                : sheet.getTransparentIndex();
        IndexedImage.Builder map = IndexedImage.builder(
                cells.getColumnCount() * tileSize.width(), cells.getRowCount() * tileSize.height(), transparentIndex);
        Map<Integer, IndexedImage> tiles = new HashMap<>();
        for (int row = 0; row < cells.getRowCount(); row++) {
            for (int column = 0; column < cells.getColumnCount(); column++) {
                if (cells.hasCell(column, row)) {
                    map.draw(
                            tiles.computeIfAbsent(
                                    cells.getTile(column, row),
                                    tile -> sheet.crop(material.getImage().getCellRect(tile))),
                            column * tileSize.width(),
                            row * tileSize.height());
                }
            }
        }
        primitives
                .getPrimitive(material, Texture.of(map.build()), false, true)
                .addPolygon(CORNERS.stream()
                        .map(corner -> createVertex(
                                corner.x() * cells.getColumnCount(),
                                0,
                                corner.y() * cells.getRowCount(),
                                corner.x(),
                                corner.y()))
                        .toList());
    }

    private void addSquareCell(int column, int row) {
        Texture sheet = material.getTexture();
        Rect tile = material.getImage().getCellRect(cells.getTile(column, row));
        primitives
                .getPrimitive(material, sheet, false, true)
                .addPolygon(CORNERS.stream()
                        .map(corner -> createVertex(
                                column + corner.x(),
                                cells.getHeight(column, row, corner.x(), corner.y()),
                                row + corner.y(),
                                (corner.x() == 0 ? tile.x() + SHEET_INSET : tile.getRight() - SHEET_INSET)
                                        / sheet.getWidth(),
                                (corner.y() == 0 ? tile.y() + SHEET_INSET : tile.getBottom() - SHEET_INSET)
                                        / sheet.getHeight()))
                        .toList());
        for (int side = 0; side < 4; side++) {
            addSide(column, row, CORNERS.get(side), CORNERS.get((side + 1) % 4));
        }
    }

    /** Adds the wall between two corners of a cell, from its top down to its neighbor's or to the map's base. */
    private void addSide(int column, int row, Point left, Point right) {
        Point neighbor = new Point(column + left.y() - right.y(), row + right.x() - left.x());
        List<Double> leftHeights = listEdgeHeights(column, row, left, neighbor);
        List<Double> rightHeights = listEdgeHeights(column, row, right, neighbor);
        if (leftHeights.size() + rightHeights.size() < 3) {
            return;
        }
        int sideTile = cells.getSideTile(column, row);
        MaterialInstance sideMaterial = sideTile < 0 ? node.findMaterial("side") : null;
        Texture texture = sideMaterial != null
                ? SceneMesher.findTexture(sideMaterial)
                : material.getTile(sideTile < 0 ? cells.getTile(column, row) : sideTile);
        double top = Math.max(leftHeights.getLast(), rightHeights.getLast());
        double uPerUnit = texture == null ? 0 : texelsPerUnit / texture.getWidth();
        double vPerUnit = texture == null ? 0 : texelsPerUnit / texture.getHeight();
        BiFunction<Point, Double, Vertex> vertexFactory = (corner, height) -> {
            double distance = (right.x() - left.x()) * (column + corner.x()) * cells.getCellWidth()
                    + (right.y() - left.y()) * (row + corner.y()) * cells.getCellDepth();
            double u = sideMaterial != null ? distance * uPerUnit : corner.equals(left) ? 0 : 1;
            return createVertex(column + corner.x(), height, row + corner.y(), u, (top - height) * vPerUnit);
        };
        primitives
                .getPrimitive(Objects.requireNonNullElse(sideMaterial, material), texture, true, false)
                .addStrip(
                        leftHeights.stream()
                                .map(height -> vertexFactory.apply(left, height))
                                .toList(),
                        rightHeights.stream()
                                .map(height -> vertexFactory.apply(right, height))
                                .toList());
    }

    /** Returns the ascending heights of the vertices on a wall's vertical edge: its ends, and those of the other walls that meet it. */
    private List<Double> listEdgeHeights(int column, int row, Point corner, Point neighbor) {
        int x = column + corner.x();
        int z = row + corner.y();
        double top = getCornerHeight(column, row, x, z);
        double bottom = Math.min(top, getCornerHeight(neighbor.x(), neighbor.y(), x, z));
        if (bottom == top) {
            return List.of(top);
        }
        return CORNERS.stream()
                .map(offset -> getCornerHeight(x - offset.x(), z - offset.y(), x, z))
                .filter(height -> height >= bottom && height <= top)
                .distinct()
                .sorted()
                .toList();
    }

    /** Returns the height of a cell at the lattice point (x, z), or the map's base if there is no such cell. */
    private double getCornerHeight(int column, int row, int x, int z) {
        return cells.hasCell(column, row)
                ? cells.getHeight(column, row, x - column, z - row)
                : node.getBounds().minY();
    }

    private void addHexagon(int column, int row) {
        Texture texture = material.getTile(cells.getTile(column, row));
        double columnSpan = texture.getWidth() / texelsPerUnit / cells.getCellWidth();
        double height = cells.getHeight(column, row, 0.5, 0.5);
        primitives
                .getPrimitive(material, texture, false, true)
                .addPolygon(CORNERS.stream()
                        .map(corner -> createVertex(
                                column + corner.x() * columnSpan,
                                height,
                                row + column % 2 / 2.0 + corner.y(),
                                corner.x(),
                                corner.y()))
                        .toList());
    }

    /** Maps a dimetric tile back onto the faces of its block. The sides along x show the image's left half. */
    private void addBlock(int column, int row) {
        Texture texture = material.getTile(cells.getTile(column, row));
        MeshPrimitive primitive = primitives.getPrimitive(material, texture, false, false);
        double diamondHeight = texture.getWidth() / 2.0;
        double rise = cells.computeBlockRise(texture, diamondHeight);
        double base = cells.getHeight(column, row, 0.5, 0.5) - node.get(NodeProperties.EXTRUDE);
        double top = base + rise / diamondHeight;
        double halfV = diamondHeight / 2 / texture.getHeight();
        double insetV = DIAMOND_INSET / 2 / texture.getHeight();
        double riseV = rise / texture.getHeight();
        double middleV = 1 - halfV - riseV;
        primitive.addPolygon(CORNERS.stream()
                .map(corner -> createVertex(
                        column + corner.x(),
                        top,
                        row + corner.y(),
                        0.5 + (corner.x() - corner.y()) * (0.5 - DIAMOND_INSET / texture.getWidth()),
                        middleV + (corner.x() + corner.y() - 1) * (halfV - insetV)))
                .toList());
        for (int side = 0; side < 4; side++) {
            Point left = CORNERS.get(side);
            Point right = CORNERS.get((side + 1) % 4);
            double leftU = side % 2 / 2.0;
            double leftV = middleV + side % 2 * halfV;
            double rightV = middleV + (1 - side % 2) * halfV;
            primitive.addPolygon(List.of(
                    createVertex(column + left.x(), base, row + left.y(), leftU, leftV + riseV - insetV),
                    createVertex(column + right.x(), base, row + right.y(), leftU + 0.5, rightV + riseV - insetV),
                    createVertex(column + right.x(), top, row + right.y(), leftU + 0.5, rightV),
                    createVertex(column + left.x(), top, row + left.y(), leftU, leftV)));
        }
    }

    /** {@code column} and {@code row} are in cells, and {@code height} in world units. */
    private Vertex createVertex(double column, double height, double row, double u, double v) {
        return Vertex.of(
                column * cells.getCellWidth() * scale, height * scale, row * cells.getCellDepth() * scale, u, v);
    }
}
