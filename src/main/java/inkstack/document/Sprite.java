package inkstack.document;

import com.google.gson.annotations.SerializedName;
import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.IdentityCache;
import inkstack.util.ParallelJobs;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A complete document, as an immutable value that any thread may read. An edit is a function from sprite to sprite.
 *
 * @param width the canvas width in pixels, from 1 to {@link SpriteLimits#MAX_DIMENSION}
 * @param height the canvas height in pixels, in the same range
 * @param transparentIndex the palette index that is transparent on every layer except a background
 * @param layers the top-level layers, bottom first; in a stack, each is one slice
 * @param frames from 1 to {@link SpriteLimits#MAX_FRAMES} frames
 * @param grid one cell of the drawing grid
 */
public record Sprite(
        int width,
        int height,
        Palette palette,
        int transparentIndex,
        List<Layer> layers,
        List<AnimationFrame> frames,
        List<Tag> tags,
        List<Region> regions,
        List<Tileset> tilesets,
        Rect grid,
        SpriteSettings settings,
        UserData userData) {
    /** The 16×16 grid of a new sprite. */
    public static final Rect DEFAULT_GRID = Rect.ofSize(16, 16);

    private record Pivot(@SerializedName("at") @Nullable Point position) {
        static final SettingKey<Pivot> SETTING = new SettingKey<>("pivot", Pivot.class, new Pivot(null));
    }

    /**
     * Validates the limits and copies the lists.
     *
     * @throws InvalidRequestException if the size or frame count is out of range
     */
    public Sprite {
        SpriteLimits.requireSize(width, height);
        SpriteLimits.requireFrameCount(frames.size());
        layers = List.copyOf(layers);
        frames = List.copyOf(frames);
        tags = List.copyOf(tags);
        regions = List.copyOf(regions);
        tilesets = List.copyOf(tilesets);
    }

    /** Returns a sprite with one empty layer and one frame. */
    public static Sprite createBlank(int width, int height, Palette palette, int transparentIndex) {
        return new Sprite(
                width,
                height,
                palette,
                transparentIndex,
                List.of(Layer.createImageLayer(0, "Layer 1")),
                List.of(AnimationFrame.DEFAULT),
                List.of(),
                List.of(),
                List.of(),
                DEFAULT_GRID,
                SpriteSettings.NONE,
                UserData.NONE);
    }

    /**
     * Returns a sprite with one layer and one frame per image. Images without a transparent index produce a background
     * layer.
     *
     * @param images one or more images of the same size
     */
    public static Sprite ofFrames(List<IndexedImage> images, Palette palette) {
        IndexedImage firstImage = images.getFirst();
        boolean opaque = firstImage.getTransparentIndex() == IndexedImage.OPAQUE;
        Layer layer =
                Layer.createImageLayer(0, opaque ? "Background" : "Layer 1").withFlag(Layer.Flag.BACKGROUND, opaque);
        return createBlank(
                        firstImage.getWidth(),
                        firstImage.getHeight(),
                        palette,
                        Math.max(0, firstImage.getTransparentIndex()))
                .withFrames(Collections.nCopies(images.size(), AnimationFrame.DEFAULT))
                .withLayers(List.of(layer.withCels(CelTrack.ofImages(images))));
    }

    /** Returns a single-frame sprite; see {@link #ofFrames}. */
    public static Sprite of(IndexedImage image, Palette palette) {
        return ofFrames(List.of(image), palette);
    }

    /** Returns the canvas rectangle, at (0, 0). */
    public Rect getBounds() {
        return Rect.ofSize(width, height);
    }

    public int getFrameCount() {
        return frames.size();
    }

    /** Returns the palette of a frame: its own if it has one, otherwise the sprite's. */
    public Palette getFramePalette(int frame) {
        return Objects.requireNonNullElse(frames.get(frame).palette(), palette);
    }

    /** Returns whether any frame has a palette of its own. */
    public boolean hasFramePalettes() {
        return frames.stream().anyMatch(frame -> frame.palette() != null);
    }

    /** Returns the cels of all layers. Linked cels occur once. */
    public Stream<Cel> streamCels() {
        return getAllLayers().stream().flatMap(layer -> layer.cels().getDistinctCels().stream());
    }

    /** Returns the transparent index of the images on {@code layer}; {@link IndexedImage#OPAQUE} for a background. */
    public int getLayerTransparentIndex(Layer layer) {
        return layer.hasFlag(Layer.Flag.BACKGROUND) ? IndexedImage.OPAQUE : transparentIndex;
    }

    /** Returns every layer in pre-order: bottom first, with each group before its children. */
    public List<Layer> getAllLayers() {
        return LayerTree.flatten(layers);
    }

    /** Returns whether any cel or tile has {@linkplain IndexedImage#hasTrueColor true colors}. */
    public boolean hasTrueColor() {
        return getAllLayers().stream().anyMatch(Layer::hasTrueColor)
                || tilesets.stream()
                        .flatMap(tileset -> tileset.tiles().stream())
                        .anyMatch(tile -> tile.image().hasTrueColor());
    }

    /** Returns the layer with that id, at any depth, if any. */
    public Optional<Layer> findLayer(int id) {
        List<Layer> path = LayerTree.findPath(layers, id);
        return path.isEmpty() ? Optional.empty() : Optional.of(path.getLast());
    }

    /**
     * Returns the layer with that id, at any depth.
     *
     * @throws IllegalArgumentException if there is none
     */
    public Layer getLayer(int id) {
        return findLayer(id).orElseThrow(() -> new IllegalArgumentException("no layer has id " + id));
    }

    /**
     * Returns the layers with the given ids, in that order, traversing the tree once.
     *
     * @throws IllegalArgumentException if an id is unknown
     */
    public List<Layer> getLayersById(Collection<Integer> ids) {
        Map<Integer, Layer> layersById = new HashMap<>();
        getAllLayers().forEach(layer -> layersById.put(layer.id(), layer));
        return ids.stream()
                .map(id -> layersById.computeIfAbsent(id, this::getLayer))
                .toList();
    }

    /** Returns an id greater than that of every layer, so all higher ids are also unused. */
    public int getUnusedLayerId() {
        return getAllLayers().stream().mapToInt(Layer::id).max().orElse(-1) + 1;
    }

    /**
     * Returns the tileset with that id.
     *
     * @throws java.util.NoSuchElementException if there is none
     */
    public Tileset getTileset(int id) {
        return tilesets.stream()
                .filter(tileset -> tileset.id() == id)
                .findFirst()
                .orElseThrow();
    }

    /** Returns the first tag with exactly that name, if any. */
    public Optional<Tag> findTag(String name) {
        return tags.stream().filter(tag -> tag.name().equals(name)).findFirst();
    }

    /** Returns the shortest tag that contains {@code frame}, or an unnamed tag over all frames if there is none. */
    public Tag getEnclosingTag(int frame) {
        return tags.stream()
                .filter(tag -> tag.contains(frame))
                .min(Comparator.comparingInt(Tag::getFrameCount))
                .orElseGet(() -> new Tag("", 0, getFrameCount() - 1));
    }

    /** Returns the value of a setting; see {@link SpriteSettings#get}. */
    public <T> T getSetting(SettingKey<T> setting) {
        return settings.get(setting);
    }

    /** Returns the ramps, variants and color cycles, without any indices outside the palette. */
    public ColorScheme colorScheme() {
        return settings.contains(ColorScheme.SETTING)
                ? getSetting(ColorScheme.SETTING).clipToPaletteSize(palette.size())
                : ColorScheme.NONE;
    }

    /** Returns the anchor and rotation point, as a corner between pixels in canvas coordinates, if it has been set. */
    public Optional<Point> getPivot() {
        return Optional.ofNullable(getSetting(Pivot.SETTING).position());
    }

    /** Returns a copy with a setting changed; see {@link SpriteSettings#withValue}. */
    public <T> Sprite withSetting(SettingKey<T> setting, T value) {
        return withSettings(settings.withValue(setting, value));
    }

    /** Returns a copy with other ramps, variants and color cycles. */
    public Sprite withColorScheme(ColorScheme scheme) {
        return withSetting(ColorScheme.SETTING, scheme);
    }

    /** Returns a copy with another pivot, or with none for null. */
    public Sprite withPivot(@Nullable Point pivot) {
        return withSetting(Pivot.SETTING, new Pivot(pivot));
    }

    /** Applies {@code mapper} to the layer with that id, at any depth. */
    public Sprite updateLayer(int id, UnaryOperator<Layer> mapper) {
        return mapLayers(layer -> layer.id() == id ? mapper.apply(layer) : layer);
    }

    /** Applies {@code mapper} to the layers with the given ids, at any depth. */
    public Sprite updateLayers(Collection<Integer> ids, UnaryOperator<Layer> mapper) {
        Set<Integer> selectedIds = new HashSet<>(ids);
        return mapLayers(layer -> selectedIds.contains(layer.id()) ? mapper.apply(layer) : layer);
    }

    /** Replaces each layer that has the id of one of {@code newLayers}. */
    public Sprite replaceLayers(List<Layer> newLayers) {
        Map<Integer, Layer> layersById = new HashMap<>();
        newLayers.forEach(layer -> layersById.put(layer.id(), layer));
        return mapLayers(layer -> layersById.getOrDefault(layer.id(), layer));
    }

    /** Applies {@code mapper} to every layer, children before their group. */
    public Sprite mapLayers(UnaryOperator<Layer> mapper) {
        return withLayers(LayerTree.map(layers, mapper));
    }

    /** Returns a copy with a cel, and the cels linked to it, replaced; see {@link CelTrack#withCel}. */
    public Sprite withCel(int layerId, int frame, @Nullable Cel cel) {
        return updateLayer(layerId, layer -> layer.withCel(frame, cel));
    }

    /**
     * Applies {@code mapper} to every cel image and tile image, and renders tilemaps again.
     *
     * @param mapper may change indices but not the image size; called from several threads
     */
    public Sprite mapImages(UnaryOperator<IndexedImage> mapper) {
        IdentityCache<IndexedImage, IndexedImage> mappedImages = new IdentityCache<>();
        return mapImageCels(cel -> cel.withImage(mappedImages.computeIfAbsent(cel.image(), mapper)))
                .withTilesets(tilesets.stream()
                        .map(tileset -> tileset.mapImages(mapper))
                        .toList())
                .mapTilemapCels((cel, tileset) -> cel.withTiles(Objects.requireNonNull(cel.tiles()), tileset));
    }

    /** Applies {@code mapper} once to each distinct cel of every image layer, in parallel. */
    public Sprite mapImageCels(UnaryOperator<Cel> mapper) {
        return mapImageCels(_ -> true, _ -> true, mapper);
    }

    /** Like {@link #mapImageCels(UnaryOperator)}, for the cels that appear in the accepted layers and frames. */
    public Sprite mapImageCels(Predicate<Layer> layerFilter, IntPredicate frameFilter, UnaryOperator<Cel> mapper) {
        Predicate<Layer> imageLayerFilter = layerFilter.and(layer -> layer.kind() == Layer.Kind.IMAGE);
        IdentityCache<Cel, Cel> mappedCels = new IdentityCache<>();
        ParallelJobs.streamElements(getAllLayers().stream()
                        .filter(imageLayerFilter)
                        .flatMap(layer -> layer.cels().findFirstFrames(frameFilter).stream()
                                .map(frame -> Objects.requireNonNull(layer.getCel(frame))))
                        .toList())
                .forEach(cel -> mappedCels.computeIfAbsent(cel, mapper));
        return mapLayers(layer -> imageLayerFilter.test(layer)
                ? layer.withCels(layer.cels().map(frameFilter, cel -> mappedCels.computeIfAbsent(cel, mapper)))
                : layer);
    }

    /** Applies {@code mapper} to each distinct cel of every tilemap layer, with the layer's tileset. */
    public Sprite mapTilemapCels(BiFunction<Cel, Tileset, Cel> mapper) {
        return mapLayers(layer -> layer.kind() == Layer.Kind.TILEMAP
                ? layer.withCels(layer.cels().map(cel -> mapper.apply(cel, getTileset(layer.tilesetId()))))
                : layer);
    }

    /** Returns a copy with another canvas size. Cels are not moved or cropped. */
    public Sprite withSize(int newWidth, int newHeight) {
        Builder builder = new Builder(this);
        builder.width = newWidth;
        builder.height = newHeight;
        return builder.toSprite();
    }

    /** Returns a copy with another palette; pixel indices are unchanged. Per-frame palettes are resized to match. */
    public Sprite withPalette(Palette newPalette) {
        return withPalette(newPalette, transparentIndex);
    }

    /**
     * Like {@link #withPalette(Palette)}, also changing the transparent index. The caller must update the images to
     * match.
     */
    public Sprite withPalette(Palette newPalette, int newTransparentIndex) {
        List<AnimationFrame> resizedFrames = newPalette.size() == palette.size()
                ? frames
                : frames.stream()
                        .map(frame -> frame.mapPalette(framePalette -> resizeToMatch(framePalette, newPalette)))
                        .toList();
        Builder builder = new Builder(this);
        builder.palette = newPalette;
        builder.transparentIndex = newTransparentIndex;
        builder.frames = resizedFrames;
        return builder.toSprite();
    }

    private static Palette resizeToMatch(Palette framePalette, Palette spritePalette) {
        return framePalette.size() >= spritePalette.size()
                ? framePalette.resize(spritePalette.size())
                : framePalette.append(
                        Arrays.copyOfRange(spritePalette.toArray(), framePalette.size(), spritePalette.size()));
    }

    /** Returns a copy with other top-level layers, bottom first. */
    public Sprite withLayers(List<Layer> newLayers) {
        Builder builder = new Builder(this);
        builder.layers = newLayers;
        return builder.toSprite();
    }

    /** Returns a copy with another frame list. The caller must update cels, tags and regions to match. */
    public Sprite withFrames(List<AnimationFrame> newFrames) {
        Builder builder = new Builder(this);
        builder.frames = newFrames;
        return builder.toSprite();
    }

    /** Returns a copy with other tags. */
    public Sprite withTags(List<Tag> newTags) {
        Builder builder = new Builder(this);
        builder.tags = newTags;
        return builder.toSprite();
    }

    /** Returns a copy with other regions. */
    public Sprite withRegions(List<Region> newRegions) {
        Builder builder = new Builder(this);
        builder.regions = newRegions;
        return builder.toSprite();
    }

    /** Returns a copy with other tilesets. The caller must render the tilemap cels again. */
    public Sprite withTilesets(List<Tileset> newTilesets) {
        Builder builder = new Builder(this);
        builder.tilesets = newTilesets;
        return builder.toSprite();
    }

    /** Returns a copy with another drawing grid. */
    public Sprite withGrid(Rect newGrid) {
        Builder builder = new Builder(this);
        builder.grid = newGrid;
        return builder.toSprite();
    }

    /** Returns a copy with all settings replaced. */
    public Sprite withSettings(SpriteSettings newSettings) {
        Builder builder = new Builder(this);
        builder.settings = newSettings;
        return builder.toSprite();
    }

    /** Returns a copy with other user data. */
    public Sprite withUserData(UserData newUserData) {
        Builder builder = new Builder(this);
        builder.userData = newUserData;
        return builder.toSprite();
    }

    /** A mutable copy of a sprite's components, used by the {@code with} methods. */
    private static final class Builder {
        int width;
        int height;
        Palette palette;
        int transparentIndex;
        List<Layer> layers;
        List<AnimationFrame> frames;
        List<Tag> tags;
        List<Region> regions;
        List<Tileset> tilesets;
        Rect grid;
        SpriteSettings settings;
        UserData userData;

        Builder(Sprite source) {
            width = source.width;
            height = source.height;
            palette = source.palette;
            transparentIndex = source.transparentIndex;
            layers = source.layers;
            frames = source.frames;
            tags = source.tags;
            regions = source.regions;
            tilesets = source.tilesets;
            grid = source.grid;
            settings = source.settings;
            userData = source.userData;
        }

        Sprite toSprite() {
            return new Sprite(
                    width,
                    height,
                    palette,
                    transparentIndex,
                    layers,
                    frames,
                    tags,
                    regions,
                    tilesets,
                    grid,
                    settings,
                    userData);
        }
    }
}
