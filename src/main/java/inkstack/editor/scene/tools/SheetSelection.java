package inkstack.editor.scene.tools;

import inkstack.color.Argb;
import inkstack.editor.scene.NodeTransforms;
import inkstack.io.core.FileNames;
import inkstack.io.encode.EncodableImage;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The part of an image that the tools place and paint with.
 *
 * @param file absolute
 * @param image the sprite's first frame
 * @param cellSize of a tile, an animation frame or a slice; it fits in {@code image}
 * @param area in texels; the whole image, or a rectangle of cells
 * @param sliceOrder how a {@link AssetNodeKind#STACK} is cut
 * @param facingLayout where the facings of a {@link AssetNodeKind#ANIMATION} are
 */
public record SheetSelection(
        Path file,
        ArgbImage image,
        Size cellSize,
        Rect area,
        AssetNodeKind nodeKind,
        SliceOrder sliceOrder,
        FacingLayout facingLayout) {
    /** Where a stack's slices are in its sprite. */
    public enum SliceOrder {
        LAYERS,
        BOTTOM_CELL_FIRST,
        TOP_CELL_FIRST
    }

    /** The tag of each row or column of a character sheet. It applies while the selection includes all of them. */
    public record FacingLayout(List<String> tags, boolean byColumn) {
        public static final FacingLayout NONE = new FacingLayout(List.of(), false);
    }

    public Rect getImageBounds() {
        return Rect.ofSize(image.getWidth(), image.getHeight());
    }

    public boolean isWholeImage() {
        return area.equals(getImageBounds());
    }

    /** Returns the columns and rows of all complete cells of the image. */
    public Rect getSheetCells() {
        return Rect.ofSize(image.getWidth() / cellSize.width(), image.getHeight() / cellSize.height());
    }

    /** Returns the columns and rows of the selected cells. */
    public Rect getCells() {
        return new Rect(
                area.x() / cellSize.width(),
                area.y() / cellSize.height(),
                area.width() / cellSize.width(),
                area.height() / cellSize.height());
    }

    /**
     * Selects the cells between two corner cells, which are clamped to the sheet. Unless the sheet is an animation, an
     * opaque selection is placed as a floor and any other as a billboard.
     */
    public SheetSelection selectCells(Point firstCell, Point secondCell) {
        Rect newArea = toTexels(Rect.fromCorners(clampCell(firstCell), clampCell(secondCell)));
        boolean retainsNodeKind = nodeKind == AssetNodeKind.ANIMATION || newArea.equals(area);
        AssetNodeKind newNodeKind =
                retainsNodeKind ? nodeKind : isOpaque(newArea) ? AssetNodeKind.FLOOR : AssetNodeKind.BILLBOARD;
        return new SheetSelection(file, image, cellSize, newArea, newNodeKind, sliceOrder, facingLayout);
    }

    /** Selects the whole image, with cells of {@code size} clamped to it. */
    public SheetSelection withCellSize(Size size) {
        Size clamped = new Size(
                Math.clamp(size.width(), 1, image.getWidth()), Math.clamp(size.height(), 1, image.getHeight()));
        return clamped.equals(cellSize)
                ? this
                : new SheetSelection(file, image, clamped, getImageBounds(), nodeKind, sliceOrder, FacingLayout.NONE);
    }

    public SheetSelection withNodeKind(AssetNodeKind newNodeKind) {
        return new SheetSelection(file, image, cellSize, area, newNodeKind, sliceOrder, facingLayout);
    }

    /** Returns this selection in the edited image of {@code reloaded}; {@code reloaded} itself if the image's size changed. */
    public SheetSelection transferTo(SheetSelection reloaded) {
        return reloaded.getImageBounds().equals(getImageBounds())
                ? new SheetSelection(file, reloaded.image, cellSize, area, nodeKind, reloaded.sliceOrder, facingLayout)
                : reloaded;
    }

    /** Converts a rectangle of cells. */
    public Rect toTexels(Rect cells) {
        return new Rect(
                cells.x() * cellSize.width(),
                cells.y() * cellSize.height(),
                cells.width() * cellSize.width(),
                cells.height() * cellSize.height());
    }

    /** Returns the index of {@code cell} in the sheet's reading order. */
    public int getTileIndex(Point cell) {
        return cell.y() * getSheetCells().width() + cell.x();
    }

    /** Returns the number of texels in {@code texels} that are not transparent. */
    public int countVisibleTexels(Rect texels) {
        int count = 0;
        for (int y = texels.y(); y < texels.getBottom(); y++) {
            for (int x = texels.x(); x < texels.getRight(); x++) {
                count += Argb.alpha(image.get(x, y)) == 0 ? 0 : 1;
            }
        }
        return count;
    }

    public boolean isOpaque(Rect texels) {
        return countVisibleTexels(texels) == texels.width() * texels.height();
    }

    /** Returns an image of the node that {@link #createNode} creates. */
    public ArgbImage createPreview() {
        return switch (nodeKind) {
            case BILLBOARD, FLOOR -> cropImage(area);
            case ANIMATION -> cropImage(new Rect(area.x(), area.y(), cellSize.width(), cellSize.height()));
            case STACK -> sliceOrder == SliceOrder.LAYERS ? cropImage(area) : createStackPreview();
        };
    }

    public ArgbImage cropImage(Rect texels) {
        return EncodableImage.of(image).crop(texels).colors();
    }

    /** Returns a node for {@code scene} that shows the selection, with the middle of its base at {@code position}. */
    public SceneNode createNode(Vector3 position, Scene scene) {
        int texelsPerUnit = scene.get(SceneProperties.TEXELS_PER_UNIT);
        SceneNode node = switch (nodeKind) {
            case BILLBOARD -> SceneNode.of(NodeType.BILLBOARD);
            case ANIMATION -> createAnimatedBillboard();
            case FLOOR -> SceneNode.of(NodeType.FLOOR);
            case STACK ->
                switch (sliceOrder) {
                    case LAYERS -> SceneNode.of(NodeType.STACK);
                    case BOTTOM_CELL_FIRST -> SceneNode.of(NodeType.STACK).with(NodeProperties.SLICES, cellSize);
                    case TOP_CELL_FIRST ->
                        SceneNode.of(NodeType.STACK)
                                .with(NodeProperties.SLICES, cellSize)
                                .with(NodeProperties.TOP_FIRST, true);
                };
        };
        // A floor's position is its top-left corner.
        Vector3 origin = nodeKind == AssetNodeKind.FLOOR
                ? position.add(-0.5 * area.width() / texelsPerUnit, 0, -0.5 * area.height() / texelsPerUnit)
                : position;
        node = node.with(NodeProperties.NAME, chooseNodeName(scene, node.type()))
                .with(SourceProperties.SOURCE, file.toString())
                .with(NodeProperties.POSITION, NodeTransforms.roundVector(origin));
        return isWholeImage() ? node : node.with(SourceProperties.RECT, area);
    }

    /**
     * Returns the file's base name for the whole image. A part of it takes the name that the user gave to the last node of
     * that part in {@code scene}, or else the base name with its column and row from 1, as in {@code town-c7r11}.
     */
    private String chooseNodeName(Scene scene, NodeType type) {
        String baseName = FileNames.getBaseName(file);
        // A character's frames often leave out the last rows of its sheet.
        if (isWholeImage() || (nodeKind == AssetNodeKind.ANIMATION && area.x() == 0 && area.y() == 0)) {
            return baseName;
        }
        Pattern defaultName = Pattern.compile(Pattern.quote(baseName) + "(-c\\d+r\\d+)?(-\\d+)?");
        return scene.getNodes().reversed().stream()
                .filter(node -> node.type() == type
                        && node.get(SourceProperties.RECT).equals(area)
                        && new File(node.get(SourceProperties.SOURCE)).equals(file.toFile()))
                .map(SceneNode::getName)
                .filter(name -> !name.isEmpty() && !defaultName.matcher(name).matches())
                .findFirst()
                .orElse(baseName + "-c" + (getCells().x() + 1) + "r"
                        + (getCells().y() + 1));
    }

    private SceneNode createAnimatedBillboard() {
        SceneNode node = SceneNode.of(NodeType.BILLBOARD).with(SourceProperties.FRAME_SIZE, cellSize);
        if (facingLayout.tags().size()
                != (facingLayout.byColumn() ? getCells().width() : getCells().height())) {
            return node;
        }
        node = node.with(SourceProperties.FRAME_TAGS, facingLayout.tags());
        return facingLayout.byColumn() ? node.with(SourceProperties.TAGS_BY_COLUMN, true) : node;
    }

    /** Draws each slice one texel above the one below it. */
    private ArgbImage createStackPreview() {
        List<Point> cells = CellGrid.listCells(getCells());
        int width = cellSize.width();
        int height = cellSize.height() + cells.size() - 1;
        int[] pixels = new int[width * height];
        for (int level = 0; level < cells.size(); level++) {
            Point cell = (sliceOrder == SliceOrder.TOP_CELL_FIRST ? cells.reversed() : cells).get(level);
            for (int index = 0; index < width * cellSize.height(); index++) {
                int color = image.get(cell.x() * width + index % width, cell.y() * cellSize.height() + index / width);
                if (Argb.alpha(color) != 0) {
                    pixels[(cells.size() - 1 - level) * width + index] = color;
                }
            }
        }
        return new ArgbImage(width, height, pixels);
    }

    private Point clampCell(Point cell) {
        Rect cells = getSheetCells();
        return new Point(Math.clamp(cell.x(), 0, cells.width() - 1), Math.clamp(cell.y(), 0, cells.height() - 1));
    }
}
