package inkstack.export.sheet;

import inkstack.color.BlendMode;
import inkstack.document.Cel;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.TileGrid;
import inkstack.document.TileMap;
import inkstack.document.Tileset;
import inkstack.export.ExportJob;
import inkstack.export.ExportOutput;
import inkstack.io.container.XmlElementBuilder;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngBitDepth;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes a sprite's first frame as a Tiled {@code .tmx} map. A layer that does not match the map's grid becomes an
 * image layer.
 */
final class TmxWriter {
    private static final int MIRROR_X = 0x80000000;
    private static final int MIRROR_Y = 0x40000000;
    private static final int SWAP_AXES = 0x20000000;

    private final ExportJob job;
    private final Sprite sprite;
    private final Map<Integer, Integer> firstGids;
    private final Tileset referenceTileset;
    private final int columnCount;
    private final int rowCount;
    /** The canvas position of the image of Tiled's cell (0, 0). */
    private final Point origin;

    private final List<ExportOutput> outputs = new ArrayList<>();
    private int nextLayerId = 1;
    /** The number of pixels by which tall tiles extend above the map. */
    private int topOverhang;

    /** {@code firstGids} is keyed by tileset id. */
    TmxWriter(ExportJob job, Map<Integer, Integer> firstGids) {
        this.job = job;
        this.firstGids = firstGids;
        sprite = job.getSprite();
        List<TileMap> maps = sprite.getAllLayers().stream()
                .filter(layer -> layer.kind() == Layer.Kind.TILEMAP)
                .map(layer -> TileMap.of(sprite, layer.id(), 0))
                .toList();
        if (maps.isEmpty()) {
            throw new InvalidRequestException("the sprite has no tilemap layer, so there is no map to write");
        }
        referenceTileset = maps.getFirst().tileset();
        origin = referenceTileset.isDimetric() ? maps.getFirst().origin() : Point.ORIGIN;
        Rect gridBounds = referenceTileset.isDimetric()
                ? Rect.EMPTY
                : TileMap.createEmpty(referenceTileset, sprite.getBounds())
                        .grid()
                        .getBounds();
        for (TileMap map : maps) {
            gridBounds = sharesGrid(map.tileset())
                    ? gridBounds.union(map.grid()
                            .getBounds()
                            .translate(
                                    computeCellOffset(map).x(),
                                    computeCellOffset(map).y()))
                    : gridBounds;
        }
        columnCount = gridBounds.getRight();
        rowCount = gridBounds.getBottom();
    }

    /** Returns the images of the image layers, followed by the map. */
    List<ExportOutput> planOutputs(Path path, List<XmlElementBuilder> tilesets) {
        List<XmlElementBuilder> layers = buildLayers(sprite.layers());
        if (topOverhang > 0) {
            // Tiled clips rendered images to the map's bounds, which only a layer offset can extend.
            layers.addFirst(new XmlElementBuilder("objectgroup")
                    .addAttribute("id", nextLayerId++)
                    .addAttribute("name", "Headroom")
                    .addAttribute("offsety", -topOverhang));
        }
        XmlElementBuilder map = new XmlElementBuilder("map")
                .addAttribute("version", "1.8")
                .addAttribute("orientation", referenceTileset.isDimetric() ? "isometric" : "orthogonal")
                .addAttribute("renderorder", "right-down")
                .addAttribute("width", columnCount)
                .addAttribute("height", rowCount)
                .addAttribute("tilewidth", referenceTileset.getTileWidth())
                .addAttribute("tileheight", getCellHeight(referenceTileset))
                .addAttribute("infinite", 0)
                .addAttribute("nextlayerid", nextLayerId)
                .addAttribute("nextobjectid", 1);
        if (sprite.getFrameCount() > 1) {
            job.warn("a map holds one frame, so only the first was written; add {frame} to its name for all");
        }
        outputs.add(ExportOutput.ofText(
                        path, map.addChildren(tilesets).addChildren(layers).toDocument())
                .withPreview(() -> EncodableImage.of(sprite, 0)));
        return outputs;
    }

    private List<XmlElementBuilder> buildLayers(List<Layer> layers) {
        List<XmlElementBuilder> elements = new ArrayList<>();
        for (Layer layer : layers) {
            if (layer.isAuxiliary()) {
                continue;
            }

            Cel cel = layer.getCel(0);
            if (layer.isGroup()) {
                elements.add(
                        buildLayerElement("group", layer, Point.ORIGIN).addChildren(buildLayers(layer.children())));
            } else if (layer.kind() == Layer.Kind.TILEMAP && sharesGrid(sprite.getTileset(layer.tilesetId()))) {
                elements.add(buildTileLayer(layer, TileMap.of(sprite, layer.id(), 0)));
            } else if (cel != null && !cel.image().computeOpaqueBounds().isEmpty()) {
                elements.add(buildImageLayer(layer, cel));
            }
        }
        return elements;
    }

    private XmlElementBuilder buildTileLayer(Layer layer, TileMap map) {
        Point cellOffset = computeCellOffset(map);
        StringBuilder cells = new StringBuilder();
        for (int row = 0; row < rowCount; row++) {
            for (int column = 0; column < columnCount; column++) {
                cells.append(formatGid(map.tileset(), map.grid().get(column - cellOffset.x(), row - cellOffset.y())))
                        .append(row + 1 < rowCount || column + 1 < columnCount ? "," : "");
            }
            cells.append('\n');
        }
        if (cellOffset.x() < 0 || cellOffset.y() < 0) {
            job.warn("tiles of “" + layer.name() + "” above or left of the canvas were discarded");
        }
        // Tiled aligns tile images by their bottom edge.
        Point offset = map.origin()
                .translate(
                        -origin.x() - cellOffset.x() * referenceTileset.getTileWidth(),
                        -origin.y()
                                - cellOffset.y() * referenceTileset.getTileHeight()
                                + map.tileset().getTileHeight()
                                - referenceTileset.getTileHeight());
        int overhang = map.tileset().getTileHeight() - getCellHeight(referenceTileset);
        topOverhang = overhang > 0 ? Math.max(topOverhang, overhang - offset.y()) : topOverhang;
        return buildLayerElement("layer", layer, offset)
                .addChild(new XmlElementBuilder("data")
                        .addAttribute("encoding", "csv")
                        .setText(cells.toString()));
    }

    private XmlElementBuilder buildImageLayer(Layer layer, Cel cel) {
        if (layer.kind() == Layer.Kind.TILEMAP) {
            job.warn("a map has one grid, so “" + layer.name() + "” became an image layer");
        }
        Path image = job.resolveSibling("-layer" + nextLayerId + ".png");
        outputs.add(ExportOutput.ofPng(
                image,
                () -> EncodableImage.of(cel.image(), sprite.getFramePalette(0)),
                PngBitDepth.AUTO,
                PixelRatio.of(sprite)));
        Point corner = referenceTileset.isDimetric()
                ? new Point(
                        (rowCount - 1) * referenceTileset.getTileWidth() / 2,
                        getCellHeight(referenceTileset) - referenceTileset.getTileHeight())
                : Point.ORIGIN;
        return buildLayerElement("imagelayer", layer, corner.translate(cel.x() - origin.x(), cel.y() - origin.y()))
                .addChild(new XmlElementBuilder("image")
                        .addAttribute("source", image.getFileName())
                        .addAttribute("width", cel.image().getWidth())
                        .addAttribute("height", cel.image().getHeight()));
    }

    private XmlElementBuilder buildLayerElement(String tagName, Layer layer, Point offset) {
        Cel cel = layer.getCel(0);
        int opacity = BlendMode.multiply(layer.opacity(), cel == null ? 255 : cel.opacity());
        boolean isTileLayer = tagName.equals("layer");
        return new XmlElementBuilder(tagName)
                .addAttribute("id", nextLayerId++)
                .addAttribute("name", layer.name())
                .addAttribute("width", isTileLayer ? columnCount : null)
                .addAttribute("height", isTileLayer ? rowCount : null)
                .addAttribute("visible", layer.hasFlag(Layer.Flag.HIDDEN) ? 0 : null)
                .addAttribute("opacity", opacity < 255 ? opacity / 255f : null)
                .addAttribute("mode", getModeAttribute(layer))
                .addAttribute("offsetx", offset.x() == 0 ? null : offset.x())
                .addAttribute("offsety", offset.y() == 0 ? null : offset.y());
    }

    /** Tiled 1.12's name for the layer's blend mode. Null for normal, and for a mode that Tiled lacks, which is reported. */
    private @Nullable String getModeAttribute(Layer layer) {
        String name = layer.blendMode().getKey();
        if (layer.isGroup() && layer.blendMode() != BlendMode.NORMAL) {
            job.warn("Tiled does not blend groups, so “" + layer.name() + "” is drawn normally");
            return null;
        }
        return switch (layer.blendMode()) {
            case NORMAL -> null;
            case ADDITION -> "add";
            case MULTIPLY,
                    SCREEN,
                    OVERLAY,
                    DARKEN,
                    LIGHTEN,
                    COLOR_DODGE,
                    COLOR_BURN,
                    HARD_LIGHT,
                    SOFT_LIGHT,
                    DIFFERENCE,
                    EXCLUSION -> name;
            case HUE, SATURATION, COLOR, LUMINOSITY, SUBTRACT, DIVIDE -> {
                job.warn("Tiled has no " + name + " blend mode, so “" + layer.name() + "” is drawn normally");
                yield null;
            }
        };
    }

    private String formatGid(Tileset tileset, int cell) {
        if (!tileset.isVisibleCell(cell)) {
            return "0";
        }
        Orientation orientation = TileGrid.unpackOrientation(cell);
        int flags = (orientation.mirrorsX() ? MIRROR_X : 0)
                | (orientation.mirrorsY() ? MIRROR_Y : 0)
                | (orientation.swapsAxes() ? SWAP_AXES : 0);
        return Integer.toUnsignedString(
                flags | (Objects.requireNonNull(firstGids.get(tileset.id())) + TileGrid.unpackTileIndex(cell)));
    }

    /**
     * Returns an orthogonal map's offset from the origin in whole cells. A dimetric map's offset represents height, so
     * it stays in pixels.
     */
    private Point computeCellOffset(TileMap map) {
        return referenceTileset.isDimetric()
                ? Point.ORIGIN
                : new Point(
                        map.origin().x() / referenceTileset.getTileWidth(),
                        map.origin().y() / referenceTileset.getTileHeight());
    }

    private boolean sharesGrid(Tileset other) {
        return other.getLayout() == referenceTileset.getLayout()
                && other.getTileWidth() == referenceTileset.getTileWidth()
                && getCellHeight(other) == getCellHeight(referenceTileset);
    }

    private static int getCellHeight(Tileset tileset) {
        return tileset.getLayout()
                .getFootprint(tileset.getTileWidth(), tileset.getTileHeight())
                .height();
    }
}
