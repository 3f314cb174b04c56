package inkstack.scenegraph.asset;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.document.Sprite;
import inkstack.document.palette.SpriteRamps;
import inkstack.document.relief.ReliefBuilder;
import inkstack.document.relief.ReliefSettings;
import inkstack.raster.IndexedImage;
import inkstack.util.ObjectIdentity;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The current content of one sprite file, with the images and palettes derived from it. */
public final class SpriteAsset {
    private static final Sprite PLACEHOLDER = createPlaceholder();

    private final String path;

    /** Weak, so that the images of a selection that no node uses any more are released. */
    private final Map<SpriteFrames.Selection, WeakReference<SpriteFrames>> framesBySelection = new HashMap<>();

    /** By variant selector, then by frame index. */
    private final Map<String, @Nullable AssetPalette[]> palettes = new HashMap<>();

    private Sprite sprite = PLACEHOLDER;
    private @Nullable AnimationSet animations;
    private @Nullable List<Ramp> detectedRamps;
    private @Nullable String error;
    private List<String> warnings = List.of();
    private int version;
    private boolean isReliefLit;
    private @Nullable ReliefBuilder reliefBuilder;

    SpriteAsset(String path) {
        this.path = path;
    }

    /** Creates an asset that has no file and never changes. */
    public static SpriteAsset of(Sprite sprite) {
        SpriteAsset asset = new SpriteAsset("");
        asset.setSprite(sprite, List.of());
        return asset;
    }

    /** Returns {@link ReliefSettings#litInScenes} of the sprite. */
    public boolean isReliefLit() {
        return isReliefLit;
    }

    ReliefBuilder getReliefBuilder() {
        if (reliefBuilder == null) {
            reliefBuilder = new ReliefBuilder(sprite);
        }
        return reliefBuilder;
    }

    public String getPath() {
        return path;
    }

    /** Returns the sprite, or a checkered placeholder while there is an error. */
    public Sprite getSprite() {
        return sprite;
    }

    /** Returns why the file cannot be read, or null. */
    public @Nullable String getError() {
        return error;
    }

    /** Returns a number that changes whenever the sprite or the error does. */
    public int getVersion() {
        return version;
    }

    public AnimationSet getAnimations() {
        if (animations == null) {
            animations = AnimationSet.of(sprite);
        }
        return animations;
    }

    /** Returns the same object for equal selections while it is in use. {@code selection} must be valid for the sprite. */
    public SpriteFrames getFrames(SpriteFrames.Selection selection) {
        WeakReference<SpriteFrames> reference = framesBySelection.get(selection);
        SpriteFrames frames = reference == null ? null : reference.get();
        if (frames == null) {
            frames = new SpriteFrames(this, selection);
            framesBySelection.put(selection, new WeakReference<>(frames));
        }
        return frames;
    }

    /**
     * Returns the colors of a frame, as the same object until they are edited.
     *
     * @param variant a {@link inkstack.color.VariantSelector}; names that the sprite lacks are ignored
     */
    public AssetPalette getPalette(String variant, int frameIndex) {
        @Nullable AssetPalette[] byFrame = palettes.get(variant);
        if (byFrame == null) {
            byFrame = new AssetPalette[sprite.getFrameCount()];
            palettes.put(variant, byFrame);
        }
        AssetPalette palette = byFrame[frameIndex];
        if (palette == null) {
            Palette colors = sprite.getFramePalette(frameIndex);
            if (!variant.isEmpty() && sprite.colorScheme().findVariants(variant).isEmpty()) {
                palette = getPalette("", frameIndex);
            } else if (frameIndex > 0 && colors.equals(sprite.getFramePalette(0))) {
                palette = getPalette(variant, 0);
            } else {
                palette = new AssetPalette(path, colors, sprite.colorScheme(), getDetectedRamps(), variant);
            }
            byFrame[frameIndex] = palette;
        }
        return palette;
    }

    private List<Ramp> getDetectedRamps() {
        if (detectedRamps == null) {
            detectedRamps = detectRamps(sprite);
        }
        return detectedRamps;
    }

    /** A sprite with named ramps is lit as its artist specified, so nothing is detected. */
    private static List<Ramp> detectRamps(Sprite sprite) {
        return sprite.colorScheme().ramps().isEmpty() ? SpriteRamps.detectUsedRamps(sprite) : List.of();
    }

    List<String> getWarnings() {
        return warnings;
    }

    /** Records that an image of the current sprite only approximates its colors. */
    void reportReduction() {
        warnings = List.of("its colors were reduced, since a part that is drawn has more than one palette holds ("
                + Palette.MAX_SIZE + ")");
    }

    /** Returns whether anything changed. */
    boolean setSprite(Sprite newSprite, List<String> newWarnings) {
        if (ObjectIdentity.isSame(sprite, newSprite) && error == null) {
            return false;
        }
        // A stroke can change the detected ramps, and the light must match that of a newly loaded sprite.
        List<Ramp> previousRamps = detectedRamps;
        detectedRamps = previousRamps == null ? null : detectRamps(newSprite);
        if (!hasSameColors(newSprite) || !Objects.equals(previousRamps, detectedRamps)) {
            palettes.clear();
        }
        if (!sprite.tags().equals(newSprite.tags())
                || !sprite.frames().equals(newSprite.frames())
                || !sprite.getSetting(PoseTable.SETTING).equals(newSprite.getSetting(PoseTable.SETTING))) {
            animations = null;
        }
        sprite = newSprite;
        isReliefLit = sprite.settings().contains(ReliefSettings.SETTING)
                && sprite.getSetting(ReliefSettings.SETTING).litInScenes();
        reliefBuilder = null;
        warnings = newWarnings;
        error = null;
        version++;
        return true;
    }

    void setError(String message) {
        setSprite(PLACEHOLDER, List.of());
        error = message;
        version++;
    }

    private boolean hasSameColors(Sprite other) {
        return sprite.palette().equals(other.palette())
                && sprite.frames().equals(other.frames())
                && sprite.colorScheme().equals(other.colorScheme());
    }

    private static Sprite createPlaceholder() {
        int side = 16;
        byte[] indices = new byte[side * side];
        for (int index = 0; index < indices.length; index++) {
            indices[index] = (byte) (1 + (index % side / 4 + index / side / 4) % 2);
        }
        return Sprite.of(IndexedImage.of(side, side, 0, indices), Palette.of(Argb.TRANSPARENT, 0xffff00ff, 0xff202020));
    }
}
