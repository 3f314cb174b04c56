package inkstack.ui.project;

import inkstack.document.Composition;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.palette.SharedPalette;
import inkstack.export.ExportField;
import inkstack.export.ExportPart;
import inkstack.export.SceneAssetLoader;
import inkstack.io.core.PaletteLinkResolver;
import inkstack.io.core.SharedPaletteFile;
import inkstack.io.encode.EncodableImage;
import inkstack.io.palette.PaletteFiles;
import inkstack.raster.ArgbImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.PreviewSubject;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.ui.widgets.PixelArtGraphics;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Renders the images of the project panel and the cast window. Callable on any thread. */
final class ProjectThumbnails {
    /** The longest side of an image, in pixels. Larger art is subsampled. */
    private static final int MAX_SIZE = 128;

    private static final int MAX_FRAME_COUNT = 64;

    /** The looping animation of a sprite in one variant. */
    record Clip(String variantName, List<BufferedImage> images, List<Integer> durationsMillis) {
        BufferedImage getImage(long timeMillis) {
            long remainingMillis = timeMillis
                    % durationsMillis.stream().mapToInt(millis -> millis).sum();
            int index = 0;
            while (remainingMillis >= durationsMillis.get(index)) {
                remainingMillis -= durationsMillis.get(index++);
            }
            return images.get(index);
        }
    }

    private ProjectThumbnails() {}

    /** Returns the first frame, cropped to its art. */
    static BufferedImage renderSprite(Sprite sprite) {
        return renderFrame(sprite, 0, computeContentBounds(List.of(sprite), List.of(0)));
    }

    static BufferedImage renderPalette(Path file) {
        List<Integer> colors = SharedPaletteFile.isPaletteFile(file)
                ? SharedPaletteFile.read(file).getPalette().entries().stream()
                        .map(SharedPalette.Entry::color)
                        .toList()
                : PaletteFiles.readColors(file).colors();
        int[] pixels = colors.stream().mapToInt(color -> color).toArray();
        int columnCount = Math.max(1, (int) Math.ceil(Math.sqrt(pixels.length)));
        int rowCount = Math.max(1, Math.ceilDiv(pixels.length, columnCount));
        return PixelArtGraphics.toBufferedImage(
                new ArgbImage(columnCount, rowCount, Arrays.copyOf(pixels, columnCount * rowCount)));
    }

    static BufferedImage renderScene(Path file) {
        PreviewRequest request = PreviewRequest.of(new PreviewSubject.OfScene(
                SceneFile.read(file), new SceneAssetLoader(file, PaletteLinkResolver.STORED), Map.of()));
        return PixelArtGraphics.toBufferedImage(new PreviewSession(ViewRegistry.resolveView(request))
                .render(request, 0, PlayerInput.NONE, 0)
                .getImage());
    }

    /** Returns a clip for the base colors and each variant and outfit, of the tag {@code tagName}, else the first, else all frames. */
    static List<Clip> renderClips(Sprite sprite, String tagName) {
        List<Integer> frames = sprite
                .findTag(tagName)
                .or(() -> sprite.tags().stream().findFirst())
                .orElseGet(() -> new Tag("", 0, sprite.getFrameCount() - 1))
                .getLoopFrames()
                .stream()
                .limit(MAX_FRAME_COUNT)
                .toList();
        List<Integer> durationsMillis = frames.stream()
                .map(frame -> Math.max(1, sprite.frames().get(frame).durationMillis()))
                .toList();
        List<ExportField> fields = Outfits.getOutfits(sprite).isEmpty()
                ? List.of(ExportField.VARIANT)
                : List.of(ExportField.VARIANT, ExportField.OUTFIT);
        List<ExportPart> parts = fields.stream()
                .flatMap(field -> ExportPart.of("", sprite).split(Set.of(field), _ -> {}).stream())
                .toList();
        Rect bounds =
                computeContentBounds(parts.stream().map(ExportPart::sprite).toList(), frames);
        return parts.stream()
                .map(part -> new Clip(
                        String.join("", part.fieldValues().values()),
                        frames.stream()
                                .map(frame -> renderFrame(part.sprite(), frame, bounds))
                                .toList(),
                        durationsMillis))
                .toList();
    }

    private static BufferedImage renderFrame(Sprite sprite, int frame, Rect bounds) {
        return PixelArtGraphics.createThumbnail(
                Composition.of(sprite, frame), sprite.getFramePalette(frame), bounds, MAX_SIZE);
    }

    private static Rect computeContentBounds(List<Sprite> sprites, List<Integer> frames) {
        Rect bounds = sprites.stream()
                .flatMap(sprite -> frames.stream()
                        .map(frame -> EncodableImage.of(sprite, frame).computeContentBounds()))
                .reduce(Rect.EMPTY, Rect::union);
        return bounds.isEmpty() ? sprites.getFirst().getBounds() : bounds;
    }
}
