package inkstack.export;

import inkstack.document.AnimationFrame;
import inkstack.document.ColorMode;
import inkstack.document.PixelRatio;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.palette.ColorModeEdits;
import inkstack.document.palette.PaletteLinkEdits;
import inkstack.io.core.PngLinkChunk;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.GifRewriter;
import inkstack.io.encode.ImageSequence;
import inkstack.io.encode.PngRewriter;
import inkstack.util.Keyed;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An image format that a sprite is saved back to, as long as the format holds all that the sprite has. */
public enum ImageFileFormat implements Keyed {
    PNG("png", SpriteFeature.FRAMES),
    APNG("apng"),
    GIF(
            "gif",
            SpriteFeature.PARTIAL_ALPHA,
            SpriteFeature.MANY_COLORS,
            SpriteFeature.FINE_DURATIONS,
            SpriteFeature.PALETTE_LINK);

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // Never modified after construction.
    private final Set<SpriteFeature> unsupportedFeatures = EnumSet.of(
            SpriteFeature.LAYERS,
            SpriteFeature.LAYER_SETTINGS,
            SpriteFeature.TILESETS,
            SpriteFeature.OFF_CANVAS_PIXELS,
            SpriteFeature.NAMED_TAGS,
            SpriteFeature.PIVOTS,
            SpriteFeature.REGIONS,
            SpriteFeature.USER_DATA,
            SpriteFeature.FRAME_NAMES,
            SpriteFeature.RAMPS,
            SpriteFeature.VARIANTS,
            SpriteFeature.OUTFITS,
            SpriteFeature.OWN_CYCLES,
            SpriteFeature.STYLE,
            SpriteFeature.EXPORT_PRESETS,
            SpriteFeature.LAYER_NAMES,
            SpriteFeature.REFERENCE_IMAGE,
            SpriteFeature.PREVIEW_ROLES,
            SpriteFeature.POSES);

    ImageFileFormat(String key, SpriteFeature... otherUnsupportedFeatures) {
        this.key = key;
        unsupportedFeatures.addAll(Arrays.asList(otherUnsupportedFeatures));
    }

    /** Returns the format of a file that was decoded without warnings; null if it cannot be written back whole. */
    public static @Nullable ImageFileFormat detectFormat(byte[] content) {
        if (PngRewriter.canRewrite(content)) {
            return PngRewriter.isAnimated(content) ? APNG : PNG;
        }
        return GifRewriter.canRewrite(content) ? GIF : null;
    }

    /** Returns the format whose {@link #getKey} is {@code key}; null if there is none. */
    public static @Nullable ImageFileFormat findByKey(@Nullable String key) {
        return Keyed.findByKey(values(), key).orElse(null);
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Returns what {@code sprite} has and this format cannot store. */
    public Set<SpriteFeature> findLosses(Sprite sprite) {
        return SpriteFeature.filterUsed(unsupportedFeatures, sprite);
    }

    /**
     * Writes the flattened frames of {@code sprite} and, in a PNG file, its link with the path that it has.
     *
     * @param originalContent the file that is replaced, whose metadata is kept; empty if there is none
     */
    public void write(Sprite sprite, byte[] originalContent, OutputStream out) throws IOException {
        ImageSequence frames = new ImageSequence(
                sprite.frames().stream()
                        .limit(this == PNG ? 1 : sprite.getFrameCount())
                        .map(AnimationFrame::durationMillis)
                        .toList(),
                frame -> EncodableImage.of(sprite, frame),
                sprite.tags().stream()
                        .filter(tag -> tag.getFrameCount() == sprite.getFrameCount())
                        .mapToInt(Tag::repeat)
                        .findFirst()
                        .orElse(0),
                PixelRatio.of(sprite));
        if (this == GIF) {
            GifRewriter.write(frames, originalContent, out);
        } else {
            // Without indices, two entries of one color could not follow different shared colors.
            ColorMode mode = PaletteLinkEdits.hasAmbiguousColors(sprite) && !sprite.hasTrueColor()
                    ? ColorMode.INDEXED
                    : ColorModeEdits.findStorableMode(sprite);
            ByteArrayOutputStream encoded = new ByteArrayOutputStream();
            PngRewriter.write(frames, mode, this == APNG, originalContent, encoded);
            PngRewriter.writeWithLink(encoded.toByteArray(), PngLinkChunk.encodeLink(sprite), out);
        }
    }
}
