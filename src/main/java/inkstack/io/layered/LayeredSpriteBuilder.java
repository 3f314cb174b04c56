package inkstack.io.layered;

import static java.nio.charset.StandardCharsets.UTF_8;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.SpriteLimits;
import inkstack.document.TileGrid;
import inkstack.document.Tileset;
import inkstack.document.UserData;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.HeapGuard;
import inkstack.io.core.ImageComments;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.MemoryBudget;
import inkstack.io.encode.EncodableImage;
import inkstack.io.image.PngDecoder;
import inkstack.io.image.SingleLayerSpriteFactory;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Builds a sprite from the true-color layers of another editor's file. The palette depends on all images, so a decoder
 * fills its layers with placeholder cels from {@link #addImage}, and {@link #build} replaces their pixels.
 */
public final class LayeredSpriteBuilder {
    private static final IndexedImage PLACEHOLDER = IndexedImage.createBlank(1, 1, 0);
    /** A stored ARGB pixel and its index. */
    private static final int BYTES_PER_PIXEL = 5;
    /** The estimated heap usage of a cel or tile, excluding its pixels. */
    private static final int IMAGE_OVERHEAD_BYTES = 256;
    /** Blank pixels cost time but no memory. Like {@code .aseprite} cels, they are limited per byte of the heap. */
    private static final int MAX_PIXELS_PER_HEAP_BYTE = 16;

    private static final int MAX_CEL_SIDE = 0xffff;

    private final Rect canvas;
    private final MemoryBudget budget = new MemoryBudget();
    private final Set<String> warnings = new LinkedHashSet<>();
    /** By cel id; also holds the tiles. */
    private final List<ArgbImage> images = new ArrayList<>();

    private final Map<Integer, IndexedImage> indicesByCelId = new HashMap<>();
    private final Map<Integer, TilePlacement> placementByCelId = new HashMap<>();
    private final List<TileImages> tilesets = new ArrayList<>();
    private @Nullable Palette storedPalette;
    private int layerCount;
    private long decodedPixelCount;

    private record TileImages(String name, int firstImageIndex, int tileCount) {}

    private record TilePlacement(TileGrid grid, Point origin) {}

    public LayeredSpriteBuilder(int width, int height) {
        SpriteLimits.requireSize(width, height);
        canvas = Rect.ofSize(width, height);
    }

    /** Adds a lowercase clause about data that was changed or skipped. Duplicates are ignored. */
    public void addWarning(String warning) {
        warnings.add(warning);
    }

    /** Sets the file's palette, whose order is preserved. */
    void setPalette(List<Integer> colors) {
        if (colors.size() > Palette.MAX_SIZE) {
            addWarning("the palette was shortened to " + Palette.MAX_SIZE + " entries");
        }
        storedPalette = colors.isEmpty()
                ? null
                : Palette.of(colors.stream().limit(Palette.MAX_SIZE).toList());
    }

    public Layer createLayer(String name) {
        SpriteLimits.requireLayerCount(layerCount + 1);
        return Layer.createImageLayer(layerCount++, checkText(name));
    }

    /** {@code children} are bottom first. */
    public Layer createGroup(String name, List<Layer> children) {
        return Layer.createGroup(createLayer(name).id(), name, children);
    }

    /** Throws if a group with {@code depth} ancestors exceeds the nesting limit. */
    public static void requireGroupDepth(int depth) {
        if (depth >= SpriteLimits.MAX_GROUP_DEPTH) {
            throw new InvalidRequestException(
                    "layer groups are nested more than " + SpriteLimits.MAX_GROUP_DEPTH + " deep");
        }
    }

    /** Returns {@code text} if it fits a name or a note. */
    static String checkText(String text) {
        int byteCount = text.getBytes(UTF_8).length;
        if (byteCount > ImageComments.MAX_NOTE_BYTES) {
            throw new InvalidRequestException(
                    "a name or note has " + byteCount + " bytes; expected at most " + ImageComments.MAX_NOTE_BYTES);
        }
        return text;
    }

    /** Converts a fraction from 0 to 1 to an opacity from 0 to 255. */
    public static int toOpacity(double fraction) {
        return Math.clamp(Math.round(fraction * 255), 0, 255);
    }

    /** Returns a frame whose duration is clamped to the valid range. */
    public AnimationFrame createFrame(double durationMillis) {
        if (durationMillis > SpriteLimits.MAX_DURATION_MILLIS) {
            addWarning("frames were shortened to " + SpriteLimits.MAX_DURATION_MILLIS + " ms, the maximum duration");
        }
        return new AnimationFrame(Math.clamp(Math.round(durationMillis), 1, SpriteLimits.MAX_DURATION_MILLIS));
    }

    /** Returns {@code mode}, or normal with a warning that names {@code storedName} if it is null. */
    public BlendMode resolveBlendMode(@Nullable BlendMode mode, String storedName) {
        if (mode == null) {
            addWarning("the blend mode “" + storedName + "” became Normal");
        }
        return Objects.requireNonNullElse(mode, BlendMode.NORMAL);
    }

    /** Checks the limits for an image that is about to be decoded. */
    public void requireImageSize(long width, long height) {
        if (width < 0 || height < 0 || width > MAX_CEL_SIDE || height > MAX_CEL_SIDE) {
            throw new InvalidRequestException(
                    "a layer is " + width + "×" + height + "; expected at most " + MAX_CEL_SIDE + " pixels a side");
        }
        HeapGuard.checkArrayLength(2L * Integer.BYTES * width * height);
        decodedPixelCount += width * height;
        HeapGuard.requireAvailable(decodedPixelCount / MAX_PIXELS_PER_HEAP_BYTE);
    }

    /** Decodes a PNG file inside the document. */
    ArgbImage decodePng(byte[] content) {
        PngDecoder decoder = new PngDecoder();
        if (!decoder.canDecode(content, "")) {
            throw new InvalidRequestException("an embedded image has no PNG signature");
        }
        ByteReader header = ByteReader.ofBigEndian(content).skip(16);
        requireImageSize(header.readUint32(), header.readUint32());
        if (header.readUint8() > Byte.SIZE) {
            addWarning(SingleLayerSpriteFactory.BIT_DEPTH_WARNING);
        }
        return decoder.decode(content).getImages().getFirst();
    }

    /** Returns a placeholder for the non-transparent part of {@code image}, or null if there is none. */
    public @Nullable Cel addImage(ArgbImage image, int x, int y) {
        EncodableImage encodable = EncodableImage.of(image);
        Rect content = encodable.computeContentBounds();
        if (content.isEmpty()) {
            return null;
        }
        requirePosition((long) x + content.x(), (long) y + content.y());
        return new Cel(storeImage(encodable.crop(content).colors()), x + content.x(), y + content.y(), PLACEHOLDER);
    }

    /** Like {@link #addImage}, for the part of {@code sheet} in {@code area}, placed at the canvas origin. */
    @Nullable
    Cel addSheetCell(ArgbImage sheet, Rect area) {
        Rect clipped = area.intersect(Rect.ofSize(sheet.getWidth(), sheet.getHeight()));
        requireImageSize(clipped.width(), clipped.height());
        return clipped.isEmpty()
                ? null
                : addImage(EncodableImage.of(sheet).crop(clipped).colors(), 0, 0);
    }

    /**
     * Attaches the stored indices of a cel, where 0 is transparent. They are used if every image has some, and each
     * index has one color.
     *
     * @param indices the whole image that was passed to {@link #addImage} at {@code origin}
     */
    void addIndices(Cel cel, IndexedImage indices, Point origin) {
        ArgbImage image = images.get(cel.id());
        indicesByCelId.put(
                cel.id(),
                indices.crop(
                        new Rect(cel.x() - origin.x(), cel.y() - origin.y(), image.getWidth(), image.getHeight())));
    }

    /** Returns the id of a new tileset. {@code tiles} have one size, and the first is blank. */
    int addTileset(String name, int tileCount, IntFunction<ArgbImage> tiles) {
        tilesets.add(new TileImages(checkText(name), images.size(), tileCount));
        for (int index = 0; index < tileCount; index++) {
            storeImage(tiles.apply(index));
        }
        return tilesets.size() - 1;
    }

    /**
     * Attaches packed cells, by column and row, to a cel of a tilemap layer. A layer whose cells do not reproduce its
     * pixels becomes an image layer.
     *
     * @param origin the canvas position of cell (0, 0)
     */
    void addCells(Cel cel, int tilesetId, Map<Point, Integer> cells, Point origin) {
        TileImages tileset = tilesets.get(tilesetId);
        ArgbImage tile = images.get(tileset.firstImageIndex());
        Rect bounds = cells.keySet().stream()
                .map(cell -> new Rect(cell.x(), cell.y(), 1, 1))
                .reduce(Rect.EMPTY, Rect::union);
        if (bounds.isEmpty()
                || cells.values().stream().anyMatch(cell -> TileGrid.unpackTileIndex(cell) >= tileset.tileCount())) {
            return;
        }
        long width = (long) bounds.width() * tile.getWidth();
        long height = (long) bounds.height() * tile.getHeight();
        long left = origin.x() + (long) bounds.x() * tile.getWidth();
        long top = origin.y() + (long) bounds.y() * tile.getHeight();
        requireImageSize(width, height);
        requirePosition(left, top);
        budget.reserve(BYTES_PER_PIXEL * width * height);
        TileGrid grid = TileGrid.of(
                bounds.width(),
                bounds.height(),
                (column, row) -> cells.getOrDefault(new Point(bounds.x() + column, bounds.y() + row), 0));
        placementByCelId.put(cel.id(), new TilePlacement(grid, new Point((int) left, (int) top)));
    }

    /** Hides {@code layers} in a group below the file's own flattened image, for a file that they do not reproduce. */
    public List<Layer> addMergedImage(List<Layer> layers, ArgbImage mergedImage) {
        addWarning("the file's merged image is shown, and its layers are in a hidden group");
        return List.of(
                createGroup("Layers", layers).withFlag(Layer.Flag.HIDDEN, true),
                createLayer("Merged image").withCel(0, addImage(mergedImage, 0, 0)));
    }

    /** {@code layers} are bottom first. */
    public DecodeResult build(List<Layer> layers, List<AnimationFrame> frames) {
        SpriteLimits.requireFrameCount(frames.size());
        requireNestingDepth(layers, 0);
        List<Layer> roots = layers.isEmpty() ? List.of(createLayer("Layer 1")) : layers;
        Palette indexedPalette = findIndexedPalette();
        if (indexedPalette != null) {
            List<IndexedImage> indices = IntStream.range(0, images.size())
                    .mapToObj(id -> Objects.requireNonNull(indicesByCelId.get(id)))
                    .toList();
            return DecodeResult.of(
                    assemble(roots, frames, new ImageIndexer.Result(indexedPalette, 0, indices, List.of())));
        }
        if (images.isEmpty()) {
            storeImage(new ArgbImage(1, 1, new int[1]));
        }
        return DecodeResult.ofTrueColor(images, quantization -> {
            ImageIndexer.Result indexed = new ImageIndexer(quantization)
                    .withTransparentEntry()
                    .withStoredPalette(storedPalette)
                    .indexGroups(images, groupImages(roots));
            LoadedSprite loaded = assemble(roots, frames, indexed);
            return loaded.withQuantization(ColorMode.RGB.applyTo(loaded.sprite()), indexed.conversionWarnings());
        });
    }

    private static void requireNestingDepth(List<Layer> layers, int depth) {
        for (Layer layer : layers) {
            if (layer.isGroup()) {
                requireGroupDepth(depth);
                requireNestingDepth(layer.children(), depth + 1);
            }
        }
    }

    private static void requirePosition(long x, long y) {
        if (x != (short) x || y != (short) y) {
            throw new InvalidRequestException(
                    "a layer is at (" + x + ", " + y + "); expected coordinates within " + Short.MAX_VALUE);
        }
    }

    private int storeImage(ArgbImage image) {
        budget.reserve(IMAGE_OVERHEAD_BYTES + (long) BYTES_PER_PIXEL * image.getPixels().length);
        images.add(image);
        return images.size() - 1;
    }

    /** Returns the palette under which the stored indices give the images' colors, or null if there is none. */
    private @Nullable Palette findIndexedPalette() {
        if (images.isEmpty() || indicesByCelId.size() < images.size()) {
            return null;
        }
        int[] colors = new int[Palette.MAX_SIZE];
        int size = 1;
        for (Map.Entry<Integer, IndexedImage> entry : indicesByCelId.entrySet()) {
            int[] pixels = images.get(entry.getKey()).getPixels();
            byte[] indices = entry.getValue().toBytes();
            for (int offset = 0; offset < pixels.length; offset++) {
                int index = indices[offset] & 0xff;
                int color = Argb.alpha(pixels[offset]) == 0 ? Argb.TRANSPARENT : pixels[offset];
                if ((index == 0) != (color == Argb.TRANSPARENT) || (colors[index] != 0 && colors[index] != color)) {
                    return null;
                }
                colors[index] = color;
                size = Math.max(size, index + 1);
            }
        }
        int storedSize = storedPalette == null ? 0 : storedPalette.size();
        size = Math.clamp(storedSize + 1, size, Palette.MAX_SIZE);
        for (int index = 1; index < size; index++) {
            if (colors[index] == 0) {
                colors[index] =
                        storedPalette != null && index <= storedSize ? storedPalette.get(index - 1) : Argb.BLACK;
            }
        }
        return Palette.of(Arrays.copyOf(colors, size));
    }

    /** Returns one group per image layer, visible layers first, and one for the tiles and tilemaps. */
    private List<ImageIndexer.Group> groupImages(List<Layer> roots) {
        List<ImageIndexer.Group> groups = new ArrayList<>();
        collectGroups(roots, 0, groups);
        Set<Integer> remainingIndices =
                new LinkedHashSet<>(IntStream.range(0, images.size()).boxed().toList());
        groups.forEach(group -> group.imageIndices().forEach(remainingIndices::remove));
        if (!remainingIndices.isEmpty()) {
            groups.add(new ImageIndexer.Group(0, List.copyOf(remainingIndices)));
        }
        return groups;
    }

    private static void collectGroups(List<Layer> layers, int parentRank, List<ImageIndexer.Group> groups) {
        for (Layer layer : layers) {
            int rank = layer.isRendered() ? parentRank : 1;
            List<Cel> cels = layer.cels().getDistinctCels();
            if (layer.kind() == Layer.Kind.IMAGE && !cels.isEmpty()) {
                groups.add(
                        new ImageIndexer.Group(rank, cels.stream().map(Cel::id).toList()));
            }
            collectGroups(layer.children(), rank, groups);
        }
    }

    private LoadedSprite assemble(List<Layer> roots, List<AnimationFrame> frames, ImageIndexer.Result indexed) {
        List<Tileset> indexedTilesets = new ArrayList<>();
        for (TileImages tiles : tilesets) {
            indexedTilesets.add(new Tileset(
                    indexedTilesets.size(),
                    tiles.name(),
                    indexed
                            .images()
                            .subList(tiles.firstImageIndex(), tiles.firstImageIndex() + tiles.tileCount())
                            .stream()
                            .map(Tileset.Tile::new)
                            .toList(),
                    UserData.NONE));
        }
        List<String> allWarnings = new ArrayList<>(warnings);
        Sprite sprite = Sprite.createBlank(
                        canvas.width(), canvas.height(), indexed.palette(), indexed.transparentIndex())
                .withFrames(frames)
                .withTilesets(indexedTilesets)
                .withLayers(roots)
                .mapLayers(layer -> {
                    Layer filled = layer.withCels(layer.cels()
                            .map(cel -> cel.withImage(indexed.images().get(cel.id()))));
                    return layer.kind() == Layer.Kind.TILEMAP
                            ? applyCells(filled, indexedTilesets.get(layer.tilesetId()), allWarnings)
                            : filled;
                });
        return new LoadedSprite(sprite, allWarnings, LoadedSprite.Fidelity.CONVERTED);
    }

    private Layer applyCells(Layer layer, Tileset tileset, List<String> allWarnings) {
        Map<Integer, Cel> tiledCelById = new HashMap<>();
        for (Cel cel : layer.cels().getDistinctCels()) {
            TilePlacement placement = placementByCelId.get(cel.id());
            Cel tiled = placement == null
                    ? null
                    : cel.withTiles(placement.grid(), tileset)
                            .withPosition(
                                    placement.origin().x(), placement.origin().y());
            if (tiled == null || !tiled.getPixels(canvas).equals(cel.getPixels(canvas))) {
                allWarnings.add("layer “" + layer.name() + "” is not a plain grid of tiles, and became an image layer");
                return layer.withTileset(Layer.NO_TILESET);
            }
            tiledCelById.put(cel.id(), tiled);
        }
        return layer.withCels(layer.cels().map(cel -> Objects.requireNonNull(tiledCelById.get(cel.id()))));
    }
}
