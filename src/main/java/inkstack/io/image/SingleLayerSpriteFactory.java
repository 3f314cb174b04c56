package inkstack.io.image;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.io.core.ByteReader;
import inkstack.io.core.DecodeResult;
import inkstack.io.core.LoadedSprite;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Creates single-layer sprites from images. Opaque images become a background layer. */
public final class SingleLayerSpriteFactory {
    public static final String BIT_DEPTH_WARNING = "channels were reduced to 8 bits";

    /** The largest repeat count of an {@code .aseprite} tag. */
    private static final int MAX_PLAY_COUNT = 0xffff;

    private SingleLayerSpriteFactory() {}

    /**
     * Stores a finite play count as the repeat count of a tag over all frames. A count above 65,535 loops
     * like 0; see {@link #listPlayCountWarnings}.
     */
    public static Sprite withPlayCount(Sprite sprite, long playCount) {
        if (playCount == 0 || playCount > MAX_PLAY_COUNT || sprite.getFrameCount() == 1) {
            return sprite;
        }
        return sprite.withTags(List.of(new Tag(Tag.DEFAULT_NAME, 0, sprite.getFrameCount() - 1)
                .withPlayback(Tag.Direction.FORWARD, (int) playCount)));
    }

    /** Returns a warning if {@link #withPlayCount} cannot store {@code playCount}. */
    static List<String> listPlayCountWarnings(long playCount, int frameCount) {
        return playCount > MAX_PLAY_COUNT && frameCount > 1
                ? List.of("the play count " + playCount + " exceeds " + MAX_PLAY_COUNT + " and became an endless loop")
                : List.of();
    }

    /** Reads {@code count} opaque colors of three bytes each. */
    static int[] readRgbTable(ByteReader in, int count) {
        int[] colors = new int[count];
        for (int index = 0; index < count; index++) {
            colors[index] = in.readRgb();
        }
        return colors;
    }

    static Sprite createSprite(List<IndexedImage> images, Palette palette, List<AnimationFrame> frames) {
        return Sprite.ofFrames(images, palette).withFrames(frames);
    }

    /** Wraps an indexed image. The most used entry with alpha 0 becomes the transparent index; no index changes. */
    public static DecodeResult fromIndexed(IndexedImage opaqueImage, Palette palette, List<String> warnings) {
        int transparentIndex = palette.findFirstTransparentIndex();
        int[] counts = null;
        for (int index = transparentIndex + 1; index < palette.size(); index++) {
            if (Argb.alpha(palette.get(index)) == 0) {
                counts = counts == null ? opaqueImage.computeHistogram() : counts;
                transparentIndex = counts[index] > counts[transparentIndex] ? index : transparentIndex;
            }
        }
        return DecodeResult.of(Sprite.of(opaqueImage.withTransparentIndex(transparentIndex), palette), warnings);
    }

    /** Wraps true-color frames. {@code storedPalette} is the file's palette, whose order is preserved, or null. */
    public static DecodeResult fromTrueColor(
            List<ArgbImage> images,
            @Nullable Palette storedPalette,
            List<AnimationFrame> frames,
            List<String> warnings) {
        return DecodeResult.ofTrueColor(images, quantization -> {
            ImageIndexer.Result indexed = new ImageIndexer(quantization)
                    .withStoredPalette(storedPalette)
                    .indexImages(images);
            Sprite sprite = ColorMode.RGB.applyTo(createSprite(indexed.images(), indexed.palette(), frames));
            return new LoadedSprite(sprite, warnings, LoadedSprite.Fidelity.CONVERTED)
                    .withQuantization(sprite, indexed.conversionWarnings());
        });
    }
}
