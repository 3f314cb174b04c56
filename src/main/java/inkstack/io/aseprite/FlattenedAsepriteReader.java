package inkstack.io.aseprite;

import inkstack.color.Argb;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorScheme;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.LayerTree;
import inkstack.document.Sprite;
import inkstack.document.UserData;
import inkstack.io.core.AtomicFile;
import inkstack.io.core.LoadedSprite;
import inkstack.io.core.MaxIndexTracker;
import inkstack.raster.IndexRowOperations;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import inkstack.util.ParallelJobs;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Reads an {@code .aseprite} file for a caller that only flattens it. Each cel is decompressed directly onto its frame,
 * so the pixels of all layers are never in memory at once.
 */
public final class FlattenedAsepriteReader {
    private final ParsedAsepriteFile file;
    /** The cels that are still compressed, keyed by the identity of their blank placeholder images. */
    private final Map<IndexedImage, EncodedImage> encodedByPlaceholder =
            Collections.synchronizedMap(new IdentityHashMap<>());

    private FlattenedAsepriteReader(ParsedAsepriteFile file) {
        this.file = file;
    }

    /**
     * Loads the sprite with its full layer tree, but with each frame's pixels merged into one layer.
     *
     * @return empty if the file has another format, or if merging would save no memory or change a color
     */
    public static Optional<LoadedSprite> open(Path path) {
        return AtomicFile.read(
                path,
                content -> AsepriteHeader.hasSignature(content)
                        ? new FlattenedAsepriteReader(new ParsedAsepriteFile(content)).flatten()
                        : Optional.empty());
    }

    private Optional<LoadedSprite> flatten() {
        long flattenedPixelCount = (long) file.header.width() * file.header.height() * file.frames.size();
        if (file.header.bitsPerPixel() != AsepriteHeader.INDEXED
                || !file.tilesets.isEmpty()
                || EncodedImage.sumPixelCounts(file.getImages()) < 2 * flattenedPixelCount) {
            return Optional.empty();
        }
        LoadedSprite skeleton = readSkeleton();
        Sprite sprite = skeleton.sprite();
        List<Composition> frames = IntStream.range(0, sprite.getFrameCount())
                .mapToObj(frame -> Composition.of(sprite, frame))
                .toList();
        Optional<Layer> targetLayer = sprite.getAllLayers().stream()
                .filter(layer -> frames.getFirst().getCels().stream()
                        .anyMatch(cel -> ObjectIdentity.isSame(cel, layer.getCel(0))))
                .findFirst();
        if (targetLayer.isEmpty()
                || hasCelOpacity(sprite)
                || !hasOnlyOpaqueColors(sprite)
                || !frames.stream().allMatch(Composition::isExactlyIndexed)) {
            return Optional.empty();
        }
        file.budget.reserve(flattenedPixelCount);
        MaxIndexTracker indexTracker = new MaxIndexTracker(sprite.palette().size());
        CelTrack flattened = CelTrack.ofImages(ParallelJobs.streamElements(frames)
                .map(frame -> drawFrame(frame, sprite.getBounds(), indexTracker))
                .toList());
        if (indexTracker.padPalette(sprite.palette(), Argb.TRANSPARENT).size()
                > sprite.palette().size()) {
            return Optional.empty();
        }
        return Optional.of(skeleton.withConversion(
                sprite.mapLayers(layer -> replaceImages(
                        layer, layer.id() == targetLayer.get().id() ? flattened : CelTrack.EMPTY, sprite)),
                List.of()));
    }

    /**
     * Reads the sprite's structure. Linked cels are decompressed once here; all others get a placeholder until their
     * frame is drawn.
     */
    private LoadedSprite readSkeleton() {
        Set<CelChunk.Content> visited = new HashSet<>();
        Set<CelChunk.Content> linkedContents = file.layers.stream()
                .flatMap(layer -> layer.cels.values().stream())
                .map(entry -> entry.cel().content)
                .filter(content -> !visited.add(content))
                .collect(Collectors.toSet());
        int transparentIndex = file.header.transparentIndex();
        return AsepriteReader.readIndexed(file, (encodedImage, indexTracker) -> {
            if (linkedContents.contains(encodedImage)) {
                return encodedImage.toIndexed(transparentIndex, indexTracker, file.budget);
            }
            file.budget.reserve((long) Integer.BYTES * encodedImage.height + encodedImage.width);
            IndexedImage placeholder = IndexedImage.createBlank(
                    encodedImage.width, encodedImage.height, encodedImage.resolveTransparentIndex(transparentIndex));
            encodedByPlaceholder.put(placeholder, encodedImage);
            return placeholder;
        });
    }

    /** A merged cel is opaque, so it could not carry another opacity. */
    private static boolean hasCelOpacity(Sprite sprite) {
        return LayerTree.getRenderedLayers(sprite.layers()).stream()
                .flatMap(layer -> layer.cels().getDistinctCels().stream())
                .anyMatch(cel -> cel.opacity() != 255);
    }

    /** Gives {@code layer} the cels of {@code flattened}, and retains the user data and z-indices that sheet data includes. */
    private static Layer replaceImages(Layer layer, CelTrack flattened, Sprite sprite) {
        IndexedImage blank = IndexedImage.createBlank(1, 1, sprite.transparentIndex());
        return layer.withCels(CelTrack.of(sprite.getFrameCount(), frame -> {
            Cel original = layer.getCel(frame);
            Cel replacement = flattened.get(frame);
            if (original == null
                    || (original.zIndex() == 0 && original.userData().equals(UserData.NONE))) {
                return replacement;
            }
            Cel base = replacement == null ? new Cel(frame, 0, 0, blank) : replacement;
            return new Cel(
                    base.id(), base.x(), base.y(), base.image(), null, 255, original.zIndex(), original.userData());
        }));
    }

    /**
     * Returns whether no frame palette, variant or cycle can produce a translucent color, which would blend with lower
     * layers.
     */
    private static boolean hasOnlyOpaqueColors(Sprite sprite) {
        ColorScheme scheme = sprite.colorScheme();
        return IntStream.range(0, sprite.getFrameCount())
                        .mapToObj(sprite::getFramePalette)
                        .distinct()
                        .allMatch(palette -> IntStream.range(0, palette.size())
                                .allMatch(index ->
                                        index == sprite.transparentIndex() || Argb.isOpaque(palette.get(index))))
                && scheme.variants().stream()
                        .flatMap(variant -> variant.colors().values().stream())
                        .allMatch(Argb::isOpaque)
                && scheme.cycles().stream().noneMatch(cycle -> cycle.indices().contains(sprite.transparentIndex()));
    }

    private IndexedImage drawFrame(Composition frame, Rect canvas, MaxIndexTracker indexTracker) {
        IndexedImage.Builder image = IndexedImage.builder(canvas.width(), canvas.height(), frame.getTransparentIndex());
        for (Cel cel : frame.getCels()) {
            EncodedImage encodedImage = encodedByPlaceholder.get(cel.image());
            if (encodedImage == null) {
                image.draw(cel.image(), cel.x(), cel.y());
            } else {
                decompressOnto(image, encodedImage, cel);
            }
        }
        byte[] row = new byte[canvas.width()];
        IndexedImage flattened = image.build();
        for (int y = 0; y < canvas.height(); y++) {
            flattened.copyRow(0, y, row.length, row, 0);
            indexTracker.addIndices(row, 0, row.length);
        }
        return flattened;
    }

    private static void decompressOnto(IndexedImage.Builder image, EncodedImage encodedImage, Cel cel) {
        Rect visibleBounds = cel.getBounds().intersect(image.getBounds());
        encodedImage.readRows((block, top, rowCount) -> {
            for (int y = Math.max(visibleBounds.y(), cel.y() + top);
                    y < Math.min(visibleBounds.getBottom(), cel.y() + top + rowCount);
                    y++) {
                IndexRowOperations.copyOpaque(
                        block,
                        (y - cel.y() - top) * encodedImage.width + visibleBounds.x() - cel.x(),
                        image.getRow(y),
                        visibleBounds.x(),
                        visibleBounds.width(),
                        cel.image().getTransparentIndex());
            }
        });
    }
}
