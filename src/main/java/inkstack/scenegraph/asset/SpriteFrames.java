package inkstack.scenegraph.asset;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Cel;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.TileAnimation;
import inkstack.document.Tileset;
import inkstack.parameter.Size;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.raster.SurfaceMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The flattened frames of a part of a sprite, in the indices of {@link FrameImage#getPalette}. Each is computed on first use, and after an
 * edit only where it changed.
 */
public final class SpriteFrames {
    private static final long MAX_CACHED_PIXELS = 72L << 20;

    /**
     * A part of a sprite.
     *
     * @param rect the area; empty for the canvas
     * @param layer a layer's name; empty for all visible layers
     * @param outfit the outfit that selects the visible layers; empty for none
     * @param frameSize the size of the frames into which the area is cut; empty to use the sprite's own frames
     * @param cellSize the size of the tiles or slices into which each frame is cut; empty for none
     * @param usedCells the only tiles whose colors must be exact; empty for all
     * @param layersAreSlices whether the layers are drawn separately, in the colors of {@link #getSlicePalette}
     */
    public record Selection(
            Rect rect,
            String layer,
            String outfit,
            Size frameSize,
            Size cellSize,
            Set<Integer> usedCells,
            boolean layersAreSlices) {
        public static final Selection ALL = new Selection(Rect.EMPTY, "", "", Size.NONE, Size.NONE, Set.of(), false);
    }

    /** One frame at one step of each tile animation. */
    private static final class CacheEntry {
        final int[] tileSteps;
        int assetVersion = -1;

        @Nullable
        Composition composition;

        @Nullable
        FrameImage image;

        List<IndexedImage> slices = List.of();
        int slicesVersion = -1;

        LocalPaletteCache slicePalettes = new LocalPaletteCache(null);

        boolean isExact;

        @Nullable
        SurfaceMap surface;

        int surfaceVersion = -1;
        boolean isReduced;
        ColorScheme scheme = ColorScheme.NONE;

        CacheEntry(int[] tileSteps) {
            this.tileSteps = tileSteps.clone();
        }
    }

    private final SpriteAsset asset;
    private final Selection selection;

    /** The id of the one layer to flatten, or -1 for the layers of the selection. */
    private final int sliceLayerId;

    private final List<List<CacheEntry>> entriesByFrame = new ArrayList<>();
    private final Map<Integer, SpriteFrames> slicesByLayerId = new HashMap<>();
    private List<TileAnimation> tileAnimations = List.of();
    private int[] tileSteps = {};
    private Rect area = Rect.EMPTY;
    private int assetVersion = -1;
    private int baseline;
    private long cachedPixels;

    SpriteFrames(SpriteAsset asset, Selection selection) {
        this(asset, selection, -1);
    }

    private SpriteFrames(SpriteAsset asset, Selection selection, int sliceLayerId) {
        this.asset = asset;
        this.selection = selection;
        this.sliceLayerId = sliceLayerId;
    }

    public Selection getSelection() {
        return selection;
    }

    public int getFrameCount() {
        synchronize();
        return entriesByFrame.size();
    }

    /** Returns the index of the sprite's frame from which a frame is taken. */
    public int getSpriteFrameIndex(int frameIndex) {
        return selection.frameSize().isEmpty() ? frameIndex : 0;
    }

    /** Returns the rectangle of the sprite's canvas that a frame shows. */
    public Rect getSourceRect(int frameIndex) {
        synchronize();
        return selection.frameSize().isEmpty() ? area : FrameImage.getCellRect(area, selection.frameSize(), frameIndex);
    }

    /** Returns a frame with its animated tiles at their first step. */
    public FrameImage getImage(int frameIndex) {
        synchronize();
        Arrays.fill(tileSteps, 0);
        return getImage(findEntry(frameIndex), frameIndex);
    }

    /** Returns a frame with its animated tiles at the clock's time. */
    public FrameImage getImage(int frameIndex, SceneClock clock) {
        synchronize();
        for (int index = 0; index < tileSteps.length; index++) {
            TileAnimation animation = tileAnimations.get(index);
            tileSteps[index] = clock.getStep(animation.frames().size(), animation.millis(), 0);
        }
        return getImage(findEntry(frameIndex), frameIndex);
    }

    /** Returns the normals and heights of a frame, as the same object until an edit. */
    public SurfaceMap getSurfaceMap(int frameIndex) {
        synchronize();
        Arrays.fill(tileSteps, 0);
        CacheEntry entry = findEntry(frameIndex);
        if (entry.surface == null || entry.surfaceVersion != assetVersion) {
            Sprite sprite = Outfits.showLayers(asset.getSprite(), selection.outfit());
            entry.surface = asset.getReliefBuilder()
                    .buildMap(sprite, selectLayers(sprite), getSpriteFrameIndex(frameIndex), getSourceRect(frameIndex));
            entry.surfaceVersion = assetVersion;
        }
        return entry.surface;
    }

    /** Returns a frame's cells or, with no cell size, its top-level layers, bottom first. The list is the same object until an edit. */
    public List<IndexedImage> getSlices(int frameIndex) {
        return getSliceEntry(frameIndex).slices;
    }

    /** Returns the colors of a frame's layers as slices: {@code spritePalette}, unless a layer has colors that it lacks. */
    public AssetPalette getSlicePalette(int frameIndex, AssetPalette spritePalette) {
        return getSliceEntry(frameIndex).slicePalettes.getPalette(spritePalette);
    }

    private CacheEntry getSliceEntry(int frameIndex) {
        synchronize();
        Arrays.fill(tileSteps, 0);
        CacheEntry entry = findEntry(frameIndex);
        if (entry.slicesVersion != assetVersion) {
            LocalPalette.Result result = selection.cellSize().isEmpty()
                    ? flattenSliceLayers(frameIndex)
                    : new LocalPalette.Result(getImage(entry, frameIndex).cutCells(), null, false);
            if (result.isReduced()) {
                asset.reportReduction();
            }
            entry.slicePalettes = entry.slicePalettes.hasColors(result.palette())
                    ? entry.slicePalettes
                    : new LocalPaletteCache(result.palette());
            List<IndexedImage> slices = result.images();
            entry.slices = slices.equals(entry.slices) ? entry.slices : slices;
            entry.slicesVersion = assetVersion;
        }
        return entry;
    }

    /** Returns the y coordinate just below the lowest drawn row of all frames; the frame's height if nothing is drawn. */
    public int getBaseline() {
        synchronize();
        if (baseline == 0) {
            int height = getSourceRect(0).height();
            for (int frameIndex = 0; frameIndex < entriesByFrame.size() && baseline < height; frameIndex++) {
                for (Cel cel : compose(asset.getSprite(), frameIndex).getCels()) {
                    extendBaseline(cel, getSourceRect(frameIndex));
                }
            }
            baseline = baseline == 0 ? height : baseline;
        }
        return baseline;
    }

    private void extendBaseline(Cel cel, Rect sourceRect) {
        Rect overlap = cel.getBounds().intersect(sourceRect);
        for (int y = overlap.getBottom() - 1; y >= overlap.y() && y >= sourceRect.y() + baseline; y--) {
            for (int x = overlap.x(); x < overlap.getRight(); x++) {
                if (cel.image().isOpaqueAt(x - cel.x(), y - cel.y())) {
                    baseline = y + 1 - sourceRect.y();
                    return;
                }
            }
        }
    }

    private LocalPalette.Result flattenSliceLayers(int frameIndex) {
        List<Layer> layers = selection.layer().isEmpty()
                ? StackSlices.getSliceLayers(Outfits.showLayers(asset.getSprite(), selection.outfit()))
                : selectLayers(Outfits.showLayers(asset.getSprite(), selection.outfit())).stream()
                        .flatMap(layer -> layer.isGroup() ? layer.children().stream() : Stream.of(layer))
                        .toList();
        slicesByLayerId.keySet().retainAll(layers.stream().map(Layer::id).collect(Collectors.toSet()));
        List<LocalPalette.Part> parts = layers.stream()
                .map(layer -> slicesByLayerId.computeIfAbsent(layer.id(), id -> new SpriteFrames(asset, selection, id)))
                .map(slice -> new LocalPalette.Part(
                        slice.compose(asset.getSprite(), frameIndex),
                        getSourceRect(frameIndex),
                        slice.getImage(frameIndex).getIndices(),
                        asset.getSprite().getLayer(slice.sliceLayerId).blendMode()))
                .toList();
        if (parts.stream().allMatch(part -> part.mode() == BlendMode.NORMAL && isExact(part.composition()))) {
            return new LocalPalette.Result(
                    parts.stream().map(LocalPalette.Part::approximation).toList(), null, false);
        }
        return LocalPalette.indexImages(parts, asset.getSprite().colorScheme(), _ -> true);
    }

    /** Adapts to the asset's current sprite. */
    private void synchronize() {
        if (assetVersion == asset.getVersion()) {
            return;
        }
        assetVersion = asset.getVersion();
        Sprite sprite = asset.getSprite();
        Rect newArea = selection.rect().isEmpty() ? sprite.getBounds() : selection.rect();
        int frameCount = selection.frameSize().isEmpty()
                ? sprite.getFrameCount()
                : FrameImage.countCells(newArea, selection.frameSize());
        tileAnimations = sprite.tilesets().stream()
                .flatMap(tileset -> tileset.metadata().animations().stream())
                .toList();
        if (!newArea.equals(area) || frameCount != entriesByFrame.size() || tileSteps.length != tileAnimations.size()) {
            area = newArea;
            tileSteps = new int[tileAnimations.size()];
            entriesByFrame.clear();
            cachedPixels = 0;
            while (entriesByFrame.size() < frameCount) {
                entriesByFrame.add(new ArrayList<>());
            }
        }
        baseline = 0;
    }

    /** Returns the entry for the current {@code tileSteps}. */
    private CacheEntry findEntry(int frameIndex) {
        List<CacheEntry> entries = entriesByFrame.get(frameIndex);
        for (int index = 0; index < entries.size(); index++) {
            if (Arrays.equals(entries.get(index).tileSteps, tileSteps)) {
                return entries.get(index);
            }
        }
        if (cachedPixels > MAX_CACHED_PIXELS) {
            entriesByFrame.forEach(List::clear);
            cachedPixels = 0;
        }
        Rect sourceRect = getSourceRect(frameIndex);
        cachedPixels += (long) sourceRect.width() * sourceRect.height();
        entries.add(new CacheEntry(tileSteps));
        return entries.getLast();
    }

    private FrameImage getImage(CacheEntry entry, int frameIndex) {
        FrameImage image = entry.image;
        if (image != null && entry.assetVersion == assetVersion) {
            return image;
        }
        Composition composition = compose(applyTileSteps(entry.tileSteps), frameIndex);
        Composition previous = entry.composition;
        Rect sourceRect = getSourceRect(frameIndex);
        boolean isExact = isExact(composition);
        boolean isComparable = previous != null
                && previous.getPalette().equals(composition.getPalette())
                && entry.isExact == isExact
                && previous.getTransparentIndex() == composition.getTransparentIndex();
        Rect dirtyRect = previous != null && isComparable
                ? composition.computeDifferenceBounds(previous).intersect(sourceRect)
                : sourceRect;
        if (image == null
                || !isComparable
                || (!isExact
                        && (!dirtyRect.isEmpty()
                                || entry.isReduced
                                || !entry.scheme.equals(asset.getSprite().colorScheme())))) {
            LocalPalette.Result result = indexArea(composition, sourceRect);
            entry.isReduced = result.isReduced();
            entry.scheme = asset.getSprite().colorScheme();
            if (image == null || !image.hasContent(result.images().getFirst(), result.palette())) {
                image = new FrameImage(result.images().getFirst(), selection.cellSize(), result.palette());
            }
            if (result.isReduced()) {
                asset.reportReduction();
            }
        } else if (!dirtyRect.isEmpty()) {
            IndexedImage indices = image.getIndices().toBuilder()
                    .paste(
                            flatten(composition, dirtyRect),
                            dirtyRect.x() - sourceRect.x(),
                            dirtyRect.y() - sourceRect.y())
                    .build();
            image = new FrameImage(indices, selection.cellSize(), null);
        }
        entry.image = image;
        entry.composition = composition;
        entry.isExact = isExact;
        entry.assetVersion = assetVersion;
        return image;
    }

    private LocalPalette.Result indexArea(Composition composition, Rect sourceRect) {
        IndexedImage approximation = flatten(composition, sourceRect).withoutTrueColor();
        if (isExact(composition) || selection.layersAreSlices()) {
            return new LocalPalette.Result(List.of(approximation), null, false);
        }
        BitSet neededPixels = new BitSet();
        Rect bounds = approximation.getBounds();
        List<Rect> neededRects = selection.usedCells().isEmpty()
                ? List.of(bounds)
                : selection.usedCells().stream()
                        .map(cell -> FrameImage.getCellRect(bounds, selection.cellSize(), cell)
                                .intersect(bounds))
                        .toList();
        for (Rect rect : neededRects) {
            for (int y = rect.y(); y < rect.getBottom(); y++) {
                neededPixels.set(y * bounds.width() + rect.x(), y * bounds.width() + rect.getRight());
            }
        }
        return LocalPalette.indexImages(
                List.of(new LocalPalette.Part(composition, sourceRect, approximation, BlendMode.NORMAL)),
                asset.getSprite().colorScheme(),
                neededPixels::get);
    }

    /** Returns whether the sprite's own indices represent {@code composition} in every variant. */
    private boolean isExact(Composition composition) {
        ColorScheme scheme = asset.getSprite().colorScheme();
        // Translucent entries blend only where one cel is over another.
        return composition.isExactlyIndexed()
                && (composition.getCels().size() < 2
                        || scheme.variants().stream()
                                .allMatch(variant -> composition.isExactlyIndexed(
                                        scheme.applyVariant(composition.getPalette(), variant.name()))));
    }

    private Sprite applyTileSteps(int[] steps) {
        Sprite sprite = asset.getSprite();
        Iterator<Integer> nextStep = Arrays.stream(steps).iterator();
        for (Tileset tileset : asset.getSprite().tilesets()) {
            if (!tileset.metadata().animations().isEmpty()) {
                sprite = tileset.withAnimationFrames(
                                animation -> animation.frames().get(nextStep.next()))
                        .writeToSprite(sprite);
            }
        }
        return sprite;
    }

    private Composition compose(Sprite source, int frameIndex) {
        Sprite sprite = Outfits.showLayers(source, selection.outfit());
        return Composition.of(
                sprite,
                sliceLayerId < 0 ? selectLayers(sprite) : List.of(sprite.getLayer(sliceLayerId)),
                getSpriteFrameIndex(frameIndex));
    }

    private List<Layer> selectLayers(Sprite sprite) {
        return selection.layer().isEmpty()
                ? sprite.layers()
                : LayerSelector.findLayer(sprite, selection.layer()).stream()
                        .map(layer -> layer.withFlag(Layer.Flag.HIDDEN, false))
                        .toList();
    }

    /** Maps entries without alpha to the transparent index, which is the only one that the rasterizer skips. */
    private static IndexedImage flatten(Composition composition, Rect sourceRect) {
        IndexedImage image = composition.renderIndexed(sourceRect);
        Palette palette = composition.getPalette();
        int transparentIndex = image.getTransparentIndex();
        int[] table = new int[Palette.MAX_SIZE];
        boolean isIdentity = true;
        for (int index = 0; index < table.length; index++) {
            table[index] = index < palette.size() && Argb.alpha(palette.get(index)) == 0 ? transparentIndex : index;
            isIdentity &= table[index] == index;
        }
        return isIdentity || transparentIndex == IndexedImage.OPAQUE ? image : image.remap(table, transparentIndex);
    }
}
