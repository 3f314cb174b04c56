package inkstack.export.batch;

import inkstack.color.DitherOptions;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.ColorMode;
import inkstack.document.Sprite;
import inkstack.document.palette.ColorModeEdits;
import inkstack.document.palette.PaletteEdits;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.SpriteRecoloring;
import inkstack.io.encode.PngBitDepth;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A sprite that the command line has opened. Each option reads {@link #getSprite}, so it sees all earlier edits. */
final class BatchDocument {
    private final List<Path> files;
    private final BatchArguments openingArguments;
    private final boolean isComplete;
    private Sprite sprite;

    /** The last {@code --palette} of a sprite that is not indexed; {@code --color-mode indexed} maps to it. */
    private @Nullable Palette targetPalette;

    private boolean hasRequestedRgb;

    /**
     * @param files the file, or the files of a numbered sequence
     * @param openingArguments the arguments before the file, which select its layers and frames for the sheet
     * @param isComplete whether {@code sprite} has everything that its files hold
     */
    BatchDocument(List<Path> files, Sprite sprite, BatchArguments openingArguments, boolean isComplete) {
        this.files = files;
        this.sprite = sprite;
        this.openingArguments = openingArguments;
        this.isComplete = isComplete;
    }

    Path getPath() {
        return files.getFirst();
    }

    List<Path> getFiles() {
        return files;
    }

    BatchArguments getOpeningArguments() {
        return openingArguments;
    }

    boolean isComplete() {
        return isComplete;
    }

    Sprite getSprite() {
        return sprite;
    }

    void setSprite(Sprite newSprite) {
        sprite = newSprite;
    }

    PngBitDepth getPngDepth() {
        return hasRequestedRgb ? PngBitDepth.RGBA : PngBitDepth.AUTO;
    }

    /** Recolors an indexed sprite by index. Any other sprite keeps its colors until it is converted to indexed. */
    void setPalette(Palette palette) {
        if (ColorModeEdits.findStorableMode(sprite) == ColorMode.INDEXED) {
            sprite = PaletteEdits.loadByIndex(PaletteLink.removeFrom(sprite), palette);
        } else {
            targetPalette = palette;
        }
    }

    /** Returns whether a {@code --palette} awaits {@code --color-mode indexed}. */
    boolean hasUnappliedPalette() {
        return targetPalette != null;
    }

    void convertColorMode(ColorMode mode, DitherOptions dither, Consumer<String> warningSink) {
        if (mode == ColorMode.INDEXED && (targetPalette != null || sprite.hasTrueColor())) {
            applyConversion(
                    SpriteRecoloring.reduceColors(
                            sprite, new QuantizationOptions(Palette.MAX_SIZE, targetPalette, dither, false)),
                    warningSink);
            targetPalette = null;
        }
        applyConversion(ColorModeEdits.convertSprite(sprite, mode), warningSink);
        hasRequestedRgb = mode == ColorMode.RGB;
    }

    private void applyConversion(SpriteRecoloring.Result result, Consumer<String> warningSink) {
        sprite = result.sprite();
        result.conversionWarnings().forEach(warningSink);
    }
}
