package inkstack.ui.canvas;

import inkstack.color.Argb;
import inkstack.color.BlendMode;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.editor.Viewport;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.ui.widgets.CanvasHost;
import inkstack.ui.widgets.PixelArtGraphics;
import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * All that the canvas shows of the sprite at one moment. Two of them tell what needs repainting.
 *
 * @param visionFilter applied to true colors; {@code palette} is already filtered
 * @param onionSkins from the back to the front
 * @param underlays the background layer, where onion skins would be hidden by it; otherwise empty
 * @param references the cels of reference layers, drawn above {@code underlays} and below the rest
 */
record CanvasRenderState(
        Rect bounds,
        Palette palette,
        IntUnaryOperator visionFilter,
        List<Composition> underlays,
        List<ReferenceCel> references,
        Composition composition,
        List<CanvasHost.OnionSkinImage> onionSkins) {
    /** The transparency checkerboard: two ARGB colors, and the side of a square in sprite pixels. */
    record Checkerboard(int size, int evenColor, int oddColor) {}

    static CanvasRenderState of(
            Sprite sprite,
            List<Layer> layers,
            int frame,
            Palette palette,
            IntUnaryOperator visionFilter,
            List<CanvasHost.OnionSkinImage> onionSkins) {
        boolean separateBackground =
                !onionSkins.isEmpty() && !layers.isEmpty() && layers.getFirst().hasFlag(Layer.Flag.BACKGROUND);
        List<Composition> underlays = new ArrayList<>();
        if (separateBackground) {
            underlays.add(Composition.of(sprite, layers.subList(0, 1), frame));
        }
        return new CanvasRenderState(
                sprite.getBounds(),
                palette,
                visionFilter,
                underlays,
                ReferenceCel.findAll(sprite, layers, frame),
                Composition.of(sprite, layers.subList(separateBackground ? 1 : 0, layers.size()), frame),
                onionSkins);
    }

    Rect computeDirtyRegion(CanvasRenderState previous) {
        if (!palette.equals(previous.palette)
                || !visionFilter.equals(previous.visionFilter)
                || underlays.size() != previous.underlays.size()
                || onionSkins.size() != previous.onionSkins.size()
                || references.size() != previous.references.size()
                || IntStream.range(0, references.size())
                        .anyMatch(i -> references.get(i).differsFrom(previous.references.get(i)))) {
            return bounds;
        }
        Rect dirtyRegion = composition.computeDifferenceBounds(previous.composition);
        for (int i = 0; i < underlays.size(); i++) {
            dirtyRegion = dirtyRegion.union(underlays.get(i).computeDifferenceBounds(previous.underlays.get(i)));
        }
        for (int i = 0; i < onionSkins.size(); i++) {
            CanvasHost.OnionSkinImage currentSkin = onionSkins.get(i);
            CanvasHost.OnionSkinImage previousSkin = previous.onionSkins.get(i);
            boolean sameAppearance = currentSkin.tint() == previousSkin.tint()
                    && currentSkin.opacity() == previousSkin.opacity()
                    && currentSkin.inFront() == previousSkin.inFront();
            dirtyRegion = dirtyRegion.union(
                    sameAppearance
                            ? currentSkin.composition().computeDifferenceBounds(previousSkin.composition())
                            : bounds);
        }
        return dirtyRegion;
    }

    /** Paints {@code area}, in sprite pixels, over {@code checkerboard}. */
    void paint(Graphics2D g, Viewport viewport, Rect area, Checkerboard checkerboard) {
        int step = (int) Math.max(1, 1 / Math.max(viewport.getScaleX(), viewport.getScaleY()));
        Rect device = viewport.toDevice(area);
        ArgbImage spriteImage = composition.renderSubsampled(palette, visionFilter, area, step);
        boolean artOnly = underlays.isEmpty() && onionSkins.isEmpty() && references.isEmpty();
        ArgbImage backdrop = artOnly
                ? spriteImage
                : new ArgbImage(
                        spriteImage.getWidth(), spriteImage.getHeight(), new int[spriteImage.getPixels().length]);
        addCheckerboard(backdrop, area.x() / step, area.y() / step, checkerboard);
        underlays.forEach(underlay ->
                blendImage(backdrop.getPixels(), underlay.renderSubsampled(palette, visionFilter, area, step), 255));
        if (!artOnly && references.isEmpty()) {
            compositeSpriteAndOnionSkins(backdrop.getPixels(), spriteImage, area, step);
        }
        PixelArtGraphics.paintScaled(g, PixelArtGraphics.toOpaqueImage(backdrop), device);
        if (!references.isEmpty()) {
            // References have their own resolution, so what lies above them is a separate image.
            references.forEach(reference -> reference.paint(g, viewport, area, palette, visionFilter));
            ArgbImage foreground = new ArgbImage(
                    spriteImage.getWidth(), spriteImage.getHeight(), new int[spriteImage.getPixels().length]);
            compositeSpriteAndOnionSkins(foreground.getPixels(), spriteImage, area, step);
            PixelArtGraphics.paintScaled(g, PixelArtGraphics.toBufferedImage(foreground), device);
        }
    }

    /** Makes {@code image} opaque in place. {@code left} and {@code top} are its offset in the checkerboard. */
    private static void addCheckerboard(ArgbImage image, int left, int top, Checkerboard checkerboard) {
        int[] columnSquares = new int[image.getWidth()];
        Arrays.setAll(columnSquares, x -> (left + x) / checkerboard.size());
        int width = image.getWidth();
        int[] pixels = image.getPixels();
        for (int y = 0; y < image.getHeight(); y++) {
            int rowSquare = (top + y) / checkerboard.size();
            for (int x = 0; x < width; x++) {
                int color = pixels[y * width + x];
                if (!Argb.isOpaque(color)) {
                    int checkerColor = ((columnSquares[x] ^ rowSquare) & 1) == 0
                            ? checkerboard.evenColor()
                            : checkerboard.oddColor();
                    pixels[y * width + x] = color == Argb.TRANSPARENT
                            ? checkerColor
                            : BlendMode.NORMAL.composite(checkerColor, color, 255);
                }
            }
        }
    }

    private void compositeSpriteAndOnionSkins(int[] pixels, ArgbImage spriteImage, Rect area, int step) {
        onionSkins.stream()
                .filter(onionSkin -> !onionSkin.inFront())
                .forEach(onionSkin -> blendOnionSkin(pixels, onionSkin, area, step));
        blendImage(pixels, spriteImage, 255);
        onionSkins.stream()
                .filter(CanvasHost.OnionSkinImage::inFront)
                .forEach(onionSkin -> blendOnionSkin(pixels, onionSkin, area, step));
    }

    private void blendOnionSkin(int[] pixels, CanvasHost.OnionSkinImage onionSkin, Rect area, int step) {
        IntUnaryOperator tint =
                color -> Argb.withAlpha(BlendMode.NORMAL.composite(color, onionSkin.tint(), 255), Argb.alpha(color));
        blendImage(
                pixels,
                onionSkin.composition().renderSubsampled(palette.map(tint), visionFilter.andThen(tint), area, step),
                onionSkin.opacity());
    }

    private static void blendImage(int[] pixels, ArgbImage source, int opacity) {
        int[] sourcePixels = source.getPixels();
        for (int i = 0; i < pixels.length; i++) {
            int color = sourcePixels[i];
            if (color != Argb.TRANSPARENT) {
                pixels[i] = opacity == 255 && Argb.isOpaque(color)
                        ? color
                        : BlendMode.NORMAL.composite(pixels[i], color, opacity);
            }
        }
    }
}
