package inkstack.editor.tools;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.document.Composition;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteEdits;
import inkstack.document.palette.PastePaletteMapper;
import inkstack.operation.DocumentSnapshot;
import inkstack.paint.Ink;
import inkstack.paint.MaskOperations;
import inkstack.paint.MaskedImage;
import inkstack.paint.SpanSource;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.raster.IndexedImage;
import inkstack.raster.Mask;
import inkstack.raster.Rect;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Copied pixels, with the palette of their indices.
 *
 * @param blendedColors the pixels within the bounds of {@code maskedImage} as an export renders them; null if the indices give the same
 */
public record ClipboardContent(
        MaskedImage maskedImage, Palette palette, @Nullable ArgbImage blendedColors) {
    public ClipboardContent(MaskedImage maskedImage, Palette palette) {
        this(maskedImage, palette, null);
    }

    /** The flattened pixels within {@code selection}. Where layers blend, the content has its own palette of the blended colors. */
    static ClipboardContent of(Composition composition, Mask selection) {
        ClipboardContent nearest = of(composition.indices(), selection, composition.getPalette());
        if (composition.isExactlyIndexed() || composition.hasTrueColor()) {
            return nearest;
        }
        ArgbImage colors = nearest.withBlendedColors(composition).toArgbImage();
        ImageIndexer.Result indexed = new ImageIndexer(QuantizationOptions.DEFAULT)
                .withStoredPalette(composition.getPalette())
                .indexImage(colors);
        return new ClipboardContent(
                new MaskedImage(indexed.images().getFirst(), nearest.maskedImage.mask()), indexed.palette(), colors);
    }

    /** The same indices, with the true colors of {@code composition} for other programs. */
    ClipboardContent withBlendedColors(Composition composition) {
        return composition.isExactlyIndexed()
                ? this
                : new ClipboardContent(
                        maskedImage,
                        palette,
                        composition.renderArgb(composition.getPalette(), maskedImage.getBounds()));
    }

    /** Copies the pixels of {@code image} within {@code selection}, or all of them if it is empty. */
    static ClipboardContent of(IndexedImage image, Mask selection, Palette palette) {
        Mask copyMask =
                selection.isEmpty() ? Mask.of(image.getBounds()) : selection.intersect(Mask.of(image.getBounds()));
        if (copyMask.isEmpty()) {
            throw new InvalidRequestException("The selection is outside the canvas");
        }
        MaskedImage copiedPixels = MaskedImage.of(image, copyMask);
        // Overwrite unselected pixels so that they do not count as used colors.
        int transparentIndex = image.getTransparentIndex();
        Mask unselectedMask = Mask.of(copyMask.getBounds())
                .subtract(copyMask)
                .translate(-copyMask.getBounds().x(), -copyMask.getBounds().y());
        int fillIndex = transparentIndex == IndexedImage.OPAQUE ? findAnyIndex(image, copyMask) : transparentIndex;
        return new ClipboardContent(
                new MaskedImage(
                        Ink.ofSolid(fillIndex).applyTo(copiedPixels.image(), SpanSource.of(unselectedMask)), copyMask),
                palette);
    }

    private static int findAnyIndex(IndexedImage image, Mask mask) {
        Rect bounds = mask.getBounds();
        return image.get(
                IntStream.range(bounds.x(), bounds.getRight())
                        .filter(x -> mask.contains(x, bounds.y()))
                        .findFirst()
                        .orElseThrow(),
                bounds.y());
    }

    /**
     * Clipboard content remapped to a sprite's palette.
     *
     * @param sprite the sprite with any appended colors
     * @param missingColorCount the number of colors that the sprite's palette lacked
     */
    public record Remapped(Sprite sprite, MaskedImage maskedImage, int missingColorCount) {}

    /**
     * Remaps the pixels for the current layer and frame palette. A background layer has no transparency, so it can use
     * the transparent index as a color.
     */
    public Remapped remapFor(DocumentSnapshot snapshot, PastePaletteMapper.Mode mode) {
        Sprite sprite = snapshot.sprite();
        int transparentIndex = sprite.getLayerTransparentIndex(snapshot.getLayer());
        Palette framePalette = sprite.getFramePalette(snapshot.frame());
        Sprite targetSprite = sprite.withPalette(framePalette, transparentIndex);
        PastePaletteMapper.RemapResult mapping =
                PastePaletteMapper.remapImage(targetSprite, maskedImage.image(), palette, mode);
        MaskedImage remappedImage = new MaskedImage(mapping.image(), maskedImage.mask());
        if (transparentIndex == IndexedImage.OPAQUE) {
            int[] colors = palette.lookupTable(maskedImage.image().getTransparentIndex());
            Mask visibleMask =
                    MaskOperations.selectMatching(maskedImage.image(), index -> colors[index] != Argb.TRANSPARENT);
            Rect bounds = maskedImage.getBounds();
            Mask opaqueMask = visibleMask.translate(bounds.x(), bounds.y()).intersect(maskedImage.mask());
            if (opaqueMask.isEmpty()) {
                throw new InvalidRequestException("The copied pixels are all transparent");
            }
            remappedImage = new MaskedImage(
                    mapping.image().crop(opaqueMask.getBounds().translate(-bounds.x(), -bounds.y())), opaqueMask);
        }
        Palette extendedPalette = mapping.sprite().palette();
        return new Remapped(
                PaletteEdits.appendColors(
                        sprite,
                        Arrays.copyOfRange(extendedPalette.toArray(), framePalette.size(), extendedPalette.size())),
                remappedImage,
                mapping.addedCount() + mapping.matchedCount());
    }

    /** Returns the pixels as ARGB, for other applications. */
    public ArgbImage toArgbImage() {
        ArgbImage argbImage = blendedColors == null
                ? ArgbImage.of(maskedImage.image(), palette)
                : new ArgbImage(
                        blendedColors.getWidth(),
                        blendedColors.getHeight(),
                        blendedColors.getPixels().clone());
        Mask.of(maskedImage.image().getBounds())
                .subtract(maskedImage.withPosition(0, 0).mask())
                .forEachSpan((y, left, right) -> Arrays.fill(
                        argbImage.getPixels(),
                        y * argbImage.getWidth() + left,
                        y * argbImage.getWidth() + right,
                        Argb.TRANSPARENT));
        return argbImage;
    }
}
