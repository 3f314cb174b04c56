package inkstack.io.layered;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.SpriteLimits;
import inkstack.document.Tag;
import inkstack.document.TileGrid;
import inkstack.document.UserData;
import inkstack.io.container.JsonNode;
import inkstack.io.container.ZipArchive;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.RgbaBytes;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.Keyed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a Pixelorama project from its JSON description and its raw RGBA images, as stored since version 0.8. */
final class PixeloramaReader {
    static final String DOCUMENT_ENTRY = "data.json";

    private static final int PIXEL_LAYER = 0;
    private static final int GROUP_LAYER = 1;
    private static final int THREE_D_LAYER = 2;
    private static final int TILEMAP_LAYER = 3;
    private static final int PASS_THROUGH = -2;
    /** The {@code pxo_version} that inserted the erase mode at number 1. */
    private static final int ERASE_MODE_VERSION = 4;
    /** The {@code color_mode} values of RGBA8, and of indexed color in the versions that have it. */
    private static final int RGBA_MODE = 5;

    private static final Set<Integer> INDEXED_MODES = Set.of(-1, 40, 48);
    /** By stored number. Those that Inkstack has are named by their {@link BlendMode#getKey}. */
    private static final List<String> BLEND_MODES = List.of(
            "normal",
            "erase",
            "darken",
            "multiply",
            "color-burn",
            "linear-burn",
            "lighten",
            "screen",
            "color-dodge",
            "addition",
            "overlay",
            "soft-light",
            "hard-light",
            "difference",
            "exclusion",
            "subtract",
            "divide",
            "hue",
            "saturation",
            "color",
            "luminosity",
            "intersection",
            "match-colors");

    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d+(\\.\\d+)?(e-?\\d+)?");

    private final JsonNode root;
    private final ImageSource source;
    private final Rect canvas;
    private final LayeredSpriteBuilder builder;
    private final List<JsonNode> layerNodes;
    private final int version;
    private final int tilesetCount;

    /** Supplies raw images. A file without an archive has only cels, in the order that they are requested. */
    private sealed interface ImageSource {
        record Archive(ZipArchive archive) implements ImageSource {}

        record Sequence(ByteReader in) implements ImageSource {}
    }

    private PixeloramaReader(JsonNode root, ImageSource source) {
        this.root = root;
        this.source = source;
        canvas = Rect.ofSize(root.getInt("size_x"), root.getInt("size_y"));
        builder = new LayeredSpriteBuilder(canvas.width(), canvas.height());
        layerNodes = root.get("layers").getItems();
        SpriteLimits.requireLayerCount(layerNodes.size());
        version = root.getInt("pxo_version", 1);
        tilesetCount = root.getList("tilesets").size();
    }

    static DecodeResult read(ZipArchive archive) {
        return new PixeloramaReader(ArchiveDecoder.readJson(archive, DOCUMENT_ENTRY), new ImageSource.Archive(archive))
                .readSprite();
    }

    /** Reads a file of version 0.8 to 0.11, where {@code images} follow the JSON. */
    static DecodeResult read(JsonNode root, ByteReader images) {
        return new PixeloramaReader(root, new ImageSource.Sequence(images)).readSprite();
    }

    private DecodeResult readSprite() {
        int colorMode = root.getInt("color_mode", RGBA_MODE);
        if (colorMode != RGBA_MODE && !INDEXED_MODES.contains(colorMode)) {
            throw new InvalidRequestException("unsupported color mode " + colorMode + "; expected RGBA8 or indexed");
        }
        List<JsonNode> frameNodes = root.get("frames").getItems();
        SpriteLimits.requireFrameCount(frameNodes.size());
        readPalette();
        readTilesets();
        List<Map<Integer, Integer>> linksByLayer =
                layerNodes.stream().map(PixeloramaReader::readLinks).toList();
        List<List<@Nullable Cel>> celsByFrame = new ArrayList<>();
        List<AnimationFrame> frames = new ArrayList<>();
        List<JsonNode> legacyDurations = root.getList("frame_duration");
        double fps = root.getDouble("fps", 6);
        for (JsonNode frameNode : frameNodes) {
            int frame = frames.size();
            celsByFrame.add(readCels(frameNode, frame, linksByLayer, celsByFrame));
            double multiplier = frameNode.getDouble(
                    "duration",
                    frame < legacyDurations.size() ? legacyDurations.get(frame).toDouble() : 1);
            frames.add(builder.createFrame(1000 * multiplier / fps));
        }
        List<Layer> layers = IntStream.range(0, layerNodes.size())
                .mapToObj(index -> readLayer(layerNodes.get(index))
                        .withCels(CelTrack.of(
                                frames.size(), frame -> celsByFrame.get(frame).get(index))))
                .toList();
        List<Integer> parentIndices =
                layerNodes.stream().map(node -> node.getInt("parent", -1)).toList();
        List<Tag> tags = root.getList("tags").stream()
                .map(tag -> readTag(tag, frames.size()))
                .toList();
        if (!root.getList("brushes").isEmpty()
                || !root.getList("reference_images").isEmpty()) {
            builder.addWarning("project brushes and reference images were skipped");
        }
        String note = readUserData(root).text();
        return builder.build(LayerHierarchy.nestLayers(layers, parentIndices), frames)
                .mapSprite(sprite ->
                        sprite.withTags(tags).withUserData(sprite.userData().withText(note)));
    }

    /** Reads the selected project palette, or else the first. */
    private void readPalette() {
        JsonNode selected = null;
        for (JsonNode entry : root.getList("palettes")) {
            if (selected == null || entry.has(root.getString("project_current_palette_name", ""))) {
                selected = entry;
            }
        }
        if (selected == null || selected.toStrings().isEmpty()) {
            return;
        }
        TreeMap<Integer, Integer> colorByIndex = new TreeMap<>();
        for (JsonNode color :
                JsonNode.parse("a palette", selected.toStrings().getFirst()).getList("colors")) {
            int[] channels = Arrays.stream(parseNumbers(color.getString("color", ""), 4))
                    .mapToInt(LayeredSpriteBuilder::toOpacity)
                    .toArray();
            colorByIndex.put(color.getInt("index"), Argb.of(channels[0], channels[1], channels[2], channels[3]));
        }
        int size = colorByIndex.isEmpty() ? 0 : Math.min(colorByIndex.lastKey(), Palette.MAX_SIZE) + 1;
        builder.setPalette(IntStream.range(0, size)
                .mapToObj(index -> colorByIndex.getOrDefault(index, Argb.BLACK))
                .toList());
    }

    private void readTilesets() {
        List<JsonNode> tilesets = root.getList("tilesets");
        for (int id = 0; id < tilesets.size(); id++) {
            JsonNode tileset = tilesets.get(id);
            Point size = parsePoint(tileset.getString("tile_size", ""));
            SpriteLimits.requireSize(size.x(), size.y());
            String prefix = "tilesets/" + id + "/";
            builder.addTileset(tileset.getString("name", ""), Math.max(1, tileset.getInt("tile_amount")), index -> {
                ArgbImage tile = readImage(prefix + index, size);
                return index > 0 ? tile : new ArgbImage(size.x(), size.y(), new int[tile.getPixels().length]);
            });
        }
    }

    /** Returns, for each linked frame, the first frame of its set. */
    private static Map<Integer, Integer> readLinks(JsonNode layer) {
        Map<Integer, Integer> firstFrameByFrame = new HashMap<>();
        Stream.concat(
                        Stream.of(layer.getList("linked_cels")),
                        layer.getList("link_sets").stream().map(set -> set.getList("cels")))
                .map(set -> set.stream()
                        .map(frame -> (int) frame.toDouble())
                        .filter(frame -> frame >= 0)
                        .sorted()
                        .toList())
                .forEach(frames -> frames.forEach(frame -> firstFrameByFrame.put(frame, frames.getFirst())));
        return firstFrameByFrame;
    }

    private List<@Nullable Cel> readCels(
            JsonNode frameNode,
            int frame,
            List<Map<Integer, Integer>> linksByLayer,
            List<List<@Nullable Cel>> celsByFrame) {
        List<JsonNode> celNodes = frameNode.get("cels").getItems();
        if (celNodes.size() != layerNodes.size()) {
            throw new InvalidRequestException(
                    "frame " + (frame + 1) + " has " + celNodes.size() + " cels; expected " + layerNodes.size());
        }
        List<@Nullable Cel> cels = new ArrayList<>();
        AlphaMask clippingBase = null;
        for (int index = 0; index < celNodes.size(); index++) {
            JsonNode layer = layerNodes.get(index);
            JsonNode node = celNodes.get(index);
            int type = layer.getInt("type", PIXEL_LAYER);
            // Only files without an archive store the rendered image of a 3D layer.
            if (type != PIXEL_LAYER
                    && type != TILEMAP_LAYER
                    && !(type == THREE_D_LAYER && source instanceof ImageSource.Sequence)) {
                if (type != GROUP_LAYER) {
                    builder.addWarning("3D and audio layers are empty");
                }
                clippingBase = null;
                cels.add(null);
                continue;
            }
            // Before cels had their own size, the offset applied only to the tiles.
            Point offset = parsePoint(node.getString("offset", "(0, 0)"));
            Point origin = node.has("image_size") ? offset : Point.ORIGIN;
            Point size = node.has("image_size")
                    ? parsePoint(node.getString("image_size", ""))
                    : new Point(canvas.width(), canvas.height());
            String directory = "image_data/frames/" + (frame + 1) + "/";
            ArgbImage image = readImage(directory + "layer_" + (index + 1), size);
            boolean isClipped = layer.getBoolean("clipping_mask", false);
            if (!isClipped) {
                clippingBase = new AlphaMask(image, origin.x(), origin.y(), 0);
            } else if (clippingBase != null) {
                clippingBase.applyTo(image, origin.x(), origin.y());
                builder.addWarning(AlphaMask.WARNING);
            } else {
                builder.addWarning("layers are not clipped to groups");
            }
            Cel cel = builder.addImage(image, origin.x(), origin.y());
            if (cel != null) {
                readIndices(cel, directory + "indices_layer_" + (index + 1), origin, size);
                if (findTilesetId(layer) != Layer.NO_TILESET) {
                    builder.addCells(cel, findTilesetId(layer), readCells(node), offset);
                }
                cel = cel.withOpacity(LayeredSpriteBuilder.toOpacity(node.getDouble("opacity", 1)))
                        .withUserData(readUserData(node));
                int firstFrame = linksByLayer.get(index).getOrDefault(frame, frame);
                Cel first = firstFrame < frame && !isClipped
                        ? celsByFrame.get(firstFrame).get(index)
                        : null;
                // Pixelorama links only the pixels, so cels that differ otherwise stay separate.
                boolean isLinked = first != null && first.withZIndex(0).equals(cel.withId(first.id()));
                cel = (first != null && isLinked ? first : cel)
                        .withZIndex(Math.clamp(node.getInt("z_index", 0), Short.MIN_VALUE, Short.MAX_VALUE));
            }
            cels.add(cel);
        }
        return cels;
    }

    private void readIndices(Cel cel, String name, Point origin, Point size) {
        if (INDEXED_MODES.contains(root.getInt("color_mode", RGBA_MODE))
                && source instanceof ImageSource.Archive(ZipArchive archive)
                && archive.contains(name)) {
            byte[] indices = archive.readEntry(name, HeapGuard.getLimitBytes());
            if (indices.length == size.x() * size.y()) {
                builder.addIndices(cel, IndexedImage.of(size.x(), size.y(), 0, indices), origin);
            }
        }
    }

    private static Map<Point, Integer> readCells(JsonNode cel) {
        Map<Point, Integer> cells = new HashMap<>();
        cel.getMembers("cell_data").forEach((position, cell) -> {
            if (cell.getInt("index", 0) > 0) {
                Orientation orientation = Orientation.of(
                        cell.getBoolean("transpose", false),
                        cell.getBoolean("flip_h", false),
                        cell.getBoolean("flip_v", false));
                cells.put(parsePoint(position), TileGrid.packCell(cell.getInt("index"), orientation));
            }
        });
        return cells;
    }

    private int findTilesetId(JsonNode layer) {
        int id = layer.getInt("tileset_index", Layer.NO_TILESET);
        return layer.getInt("type", PIXEL_LAYER) == TILEMAP_LAYER && id >= 0 && id < tilesetCount
                ? id
                : Layer.NO_TILESET;
    }

    private Layer readLayer(JsonNode node) {
        String name = node.getString("name", "");
        int modeNumber = node.getInt("blend_mode", 0);
        Layer layer = node.getInt("type", PIXEL_LAYER) == GROUP_LAYER
                ? builder.createGroup(name, List.of())
                        .withFlag(Layer.Flag.ISOLATED, version >= ERASE_MODE_VERSION && modeNumber != PASS_THROUGH)
                : builder.createLayer(name).withTileset(findTilesetId(node));
        int modeIndex = Math.max(0, version < ERASE_MODE_VERSION && modeNumber > 0 ? modeNumber + 1 : modeNumber);
        String modeName = modeIndex < BLEND_MODES.size() ? BLEND_MODES.get(modeIndex) : String.valueOf(modeIndex);
        BlendMode mode = Keyed.findByKey(BlendMode.values(), modeName).orElse(null);
        if (!node.getList("effects").isEmpty()) {
            builder.addWarning("layer effects were skipped");
        }
        if (node.getString("animated_params", "").contains("\"value\"")) {
            builder.addWarning("opacity keyframes were skipped");
        }
        return layer.withBlending(
                        builder.resolveBlendMode(mode, modeName),
                        LayeredSpriteBuilder.toOpacity(node.getDouble("opacity", 1)))
                .withFlag(Layer.Flag.HIDDEN, !node.getBoolean("visible", true))
                .withFlag(Layer.Flag.LOCKED, node.getBoolean("locked", false))
                .withFlag(Layer.Flag.CONTINUOUS, node.getBoolean("new_cels_linked", false))
                .withUserData(readUserData(node));
    }

    private Tag readTag(JsonNode node, int frameCount) {
        String digits = node.getString("color", "");
        int color = digits.matches("\\p{XDigit}{8}") ? HexFormat.fromHexDigits(digits) : Argb.TRANSPARENT;
        // Godot 4, which version 1.0 introduced with the archive, writes alpha last.
        int argb = source instanceof ImageSource.Archive ? Integer.rotateRight(color, Byte.SIZE) : color;
        return createTag(
                node.getString("name", ""),
                node.getInt("from"),
                node.getInt("to"),
                frameCount,
                readUserData(node).withColor(argb));
    }

    /** {@code from} and {@code to} count from 1, and may exceed the last frame. */
    static Tag createTag(String name, int from, int to, int frameCount, UserData userData) {
        int firstFrame = Math.clamp(from - 1, 0, frameCount - 1);
        int lastFrame = Math.clamp(to - 1, firstFrame, frameCount - 1);
        return new Tag(LayeredSpriteBuilder.checkText(name), firstFrame, lastFrame, Tag.Direction.FORWARD, 0, userData);
    }

    private static UserData readUserData(JsonNode node) {
        return UserData.NONE.withText(LayeredSpriteBuilder.checkText(node.getString("user_data", "")));
    }

    private ArgbImage readImage(String name, Point size) {
        builder.requireImageSize(size.x(), size.y());
        int byteCount = Integer.BYTES * size.x() * size.y();
        byte[] bytes = switch (source) {
            case ImageSource.Archive(ZipArchive archive) -> archive.readEntry(name, byteCount);
            case ImageSource.Sequence(ByteReader in) -> in.readBytes(byteCount);
        };
        if (bytes.length != byteCount) {
            throw new InvalidRequestException(
                    "archive entry “" + name + "” has " + bytes.length + " bytes; expected " + byteCount);
        }
        return toImage(bytes, size.x(), size.y());
    }

    static ArgbImage toImage(byte[] rgba, int width, int height) {
        int[] pixels = new int[width * height];
        RgbaBytes.toArgb(rgba, pixels, 0, pixels.length);
        return new ArgbImage(width, height, pixels);
    }

    private static Point parsePoint(String text) {
        double[] numbers = parseNumbers(text, 2);
        return new Point(
                Math.clamp((long) numbers[0], -1 << 24, 1 << 24), Math.clamp((long) numbers[1], -1 << 24, 1 << 24));
    }

    /** Parses a Godot value such as {@code Vector2i(3, 4)} or {@code (0.5, 0, 0, 1)}. */
    private static double[] parseNumbers(String text, int count) {
        double[] numbers = NUMBER.matcher(text)
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group()))
                .toArray();
        if (numbers.length != count) {
            throw new InvalidRequestException("invalid value “" + text + "”; expected " + count + " numbers");
        }
        return numbers;
    }
}
