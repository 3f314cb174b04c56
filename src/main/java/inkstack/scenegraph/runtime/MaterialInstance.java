package inkstack.scenegraph.runtime;

import inkstack.color.PaletteVariant;
import inkstack.document.ColorScheme;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Size;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.raster.Texture;
import inkstack.scenegraph.MaterialProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.asset.FrameImage;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.asset.SpriteAsset;
import inkstack.scenegraph.asset.SpriteFrames;
import inkstack.util.ObjectIdentity;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The resolved source of a node or of one of its materials: a sprite's images at the current time, or a flat color. */
public final class MaterialInstance {
    private final ParameterValues values;
    private final SceneClock clock;
    private final int timeOffset;
    private final @Nullable SpriteAsset asset;

    private final @Nullable SpriteFrames frames;
    private final @Nullable PoseSelector poseSelector;
    private final @Nullable SheetTags sheetTags;
    private final int frameCount;
    private String variant;

    /** The last slices in the source's order and their reversal, retained because renderers cache by identity. */
    private List<IndexedImage> topFirstSlices = List.of();

    private List<IndexedImage> reversedSlices = List.of();

    /**
     * @param values of a node or a material
     * @param asset null for a flat color; otherwise {@code values} must be valid for it
     */
    MaterialInstance(
            ParameterValues values,
            @Nullable SpriteAsset asset,
            Size cellSize,
            String variant,
            SceneClock clock,
            int timeOffset) {
        this.values = values;
        this.asset = asset;
        this.variant = combineVariants(variant);
        this.clock = clock;
        this.timeOffset = timeOffset;

        frames = asset == null
                ? null
                : asset.getFrames(new SpriteFrames.Selection(
                        values.get(SourceProperties.RECT),
                        values.get(SourceProperties.LAYER),
                        values.get(SourceProperties.OUTFIT),
                        values.get(SourceProperties.FRAME_SIZE),
                        cellSize,
                        findUsedTiles(values, asset.getSprite()),
                        cellSize.isEmpty() && isStack(values, asset.getSprite())));
        frameCount = frames == null ? 1 : frames.getFrameCount();
        sheetTags = asset == null ? null : SheetTags.find(values, asset.getSprite());
        if (sheetTags != null) {
            poseSelector = new PoseSelector(sheetTags.getAnimations(), values, timeOffset);
        } else {
            poseSelector = asset == null || values.has(SourceProperties.FRAME_SIZE)
                    ? null
                    : new PoseSelector(asset.getAnimations(), values, timeOffset);
        }
    }

    /** Returns a value of {@link MaterialProperties} or {@link SourceProperties}. */
    public <T> T get(Parameter<T> property) {
        return values.get(property);
    }

    /** Returns false for a flat color. The methods that need a sprite then throw {@link NullPointerException}. */
    public boolean hasSprite() {
        return asset != null;
    }

    /** Returns the flat ARGB color. */
    public int getColor() {
        return values.get(MaterialProperties.COLOR);
    }

    public SpriteAsset getAsset() {
        return Objects.requireNonNull(asset, "asset");
    }

    public SpriteFrames getFrames() {
        return Objects.requireNonNull(frames, "frames");
    }

    /** Returns the index in {@link #getFrames} at the current time. For a billboard, call {@link NodeInstance#getBillboard} first. */
    public int getFrameIndex() {
        if (poseSelector != null) {
            int frameIndex = poseSelector.getFrameIndex(clock);
            return sheetTags == null ? frameIndex : sheetTags.getCellIndex(frameIndex);
        }
        return values.has(SourceProperties.FRAME)
                ? values.get(SourceProperties.FRAME)
                : clock.getStep(frameCount, values.get(SourceProperties.FRAME_DURATION), timeOffset);
    }

    public FrameImage getImage() {
        return getFrames().getImage(getFrameIndex(), clock);
    }

    public Texture getTexture() {
        return getImage().getTexture();
    }

    /** Returns a tile of a tile map's source, in reading order. */
    public Texture getTile(int tileIndex) {
        return getImage().getTile(tileIndex);
    }

    /** Returns a stack's slices, bottom first. The list is the same object while the frame and its pixels are. */
    public List<IndexedImage> getSlices() {
        List<IndexedImage> slices = getFrames().getSlices(getFrameIndex());
        if (!isTopFirst()) {
            return slices;
        }
        if (!ObjectIdentity.isSame(slices, topFirstSlices)) {
            topFirstSlices = slices;
            reversedSlices = slices.reversed();
        }
        return reversedSlices;
    }

    /** Returns the index in the source's reading order of the element {@code sliceIndex} of {@link #getSlices}. */
    public int getSliceCellIndex(int sliceIndex) {
        return isTopFirst() ? getSlices().size() - 1 - sliceIndex : sliceIndex;
    }

    private boolean isTopFirst() {
        return values.has(NodeProperties.SLICES) && values.get(NodeProperties.TOP_FIRST);
    }

    /** Returns the colors of the current frame in the current variant. */
    public AssetPalette getPalette() {
        AssetPalette spritePalette = getAsset().getPalette(variant, getFrames().getSpriteFrameIndex(getFrameIndex()));
        return getFrames().getSelection().layersAreSlices()
                ? getFrames().getSlicePalette(getFrameIndex(), spritePalette)
                : getImage().getPalette(spritePalette);
    }

    /** Returns the explicit anchor in texels from the image's top-left corner, or null. The sprite's own pivot applies only to its whole canvas. */
    @Nullable
    Point findPivot() {
        if (values.has(SourceProperties.PIVOT)) {
            return values.get(SourceProperties.PIVOT);
        }
        boolean isWholeCanvas = !values.has(SourceProperties.RECT)
                && !values.has(SourceProperties.FRAME_SIZE)
                && !values.has(NodeProperties.SLICES);
        return isWholeCanvas ? getAsset().getSprite().getPivot().orElse(null) : null;
    }

    /** Returns whether {@code values} are those of a node that draws {@code sprite} as a stack. */
    static boolean isStack(ParameterValues values, Sprite sprite) {
        return values.getSchema().equals(NodeType.STACK.getSchema())
                || (values.getSchema().equals(NodeType.BILLBOARD.getSchema()) && SpriteStacks.isStack(sprite));
    }

    /** Returns the tiles that a tile map takes from a true-color sheet, whose colors may fit a palette where the whole sheet's do not. */
    private static Set<Integer> findUsedTiles(ParameterValues values, Sprite sprite) {
        if (!values.has(NodeProperties.TILES) || !sprite.hasTrueColor()) {
            return Set.of();
        }
        BitSet tiles = new BitSet();
        values.get(NodeProperties.TILES).collectValues(tiles);
        values.get(NodeProperties.SIDES).collectValues(tiles);
        return tiles.stream().boxed().collect(Collectors.toUnmodifiableSet());
    }

    @Nullable
    PoseSelector getPoseSelector() {
        return poseSelector;
    }

    void setVariant(String newVariant) {
        variant = combineVariants(newVariant);
    }

    /** Returns the selector of the outfit's variants followed by those of {@code selector}. */
    private String combineVariants(String selector) {
        String outfitName = values.get(SourceProperties.OUTFIT);
        if (asset == null || outfitName.isEmpty()) {
            return selector;
        }
        ColorScheme scheme = asset.getSprite().colorScheme();
        return scheme.formatSelector(Stream.concat(
                        Outfits.getOutfit(asset.getSprite(), outfitName).variants().stream(),
                        scheme.findVariants(selector).stream().map(PaletteVariant::name))
                .toList());
    }
}
