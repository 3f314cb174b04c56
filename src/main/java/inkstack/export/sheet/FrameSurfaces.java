package inkstack.export.sheet;

import inkstack.document.Blob;
import inkstack.document.Cel;
import inkstack.document.Sprite;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.relief.ReliefBuilder;
import inkstack.export.ExportPart;
import inkstack.io.core.HeapGuard;
import inkstack.raster.SurfaceMap;
import inkstack.util.ParallelJobs;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Computes the {@link SurfaceMap} of each frame of a sheet. */
public final class FrameSurfaces {
    private static final String RENDERED_MAP_KEY = "export/surface-map";

    /** The map of a frame at its original size, and the factor by which the frame is enlarged. */
    record Entry(SurfaceMap map, int scale) {}

    private record Source(ReliefBuilder builder, Sprite unscaledSprite, int frame, int scale) {}

    private FrameSurfaces() {}

    /**
     * Returns {@code cel} with the map that was rendered with it, at its unscaled size. The map follows the cel through
     * the selection of frames and variants, and replaces the estimate if the cel is in the bottom layer.
     */
    public static Cel attachMap(Cel cel, SurfaceMap map) {
        return cel.withUserData(cel.userData().withPreservedData(RENDERED_MAP_KEY, map.toBytes()));
    }

    /** Returns an entry for each frame of each part, in order; none if {@code maps} is {@link SheetMaps#NONE}. */
    static List<Entry> computeEntries(List<ExportPart> parts, SheetMaps maps) {
        if (maps == SheetMaps.NONE) {
            return List.of();
        }
        IdentityHashMap<Sprite, ReliefBuilder> buildersByInput = new IdentityHashMap<>();
        List<Source> sources = new ArrayList<>();
        long byteCount = 0;
        for (ExportPart part : parts) {
            Sprite sprite = part.sprite();
            Sprite unscaled = part.scale() == 1
                    ? sprite
                    : SpriteTransforms.scale(sprite, sprite.width() / part.scale(), sprite.height() / part.scale());
            ReliefBuilder builder = buildersByInput.computeIfAbsent(part.input(), ReliefBuilder::new);
            byteCount += (long) Integer.BYTES * sprite.width() * sprite.height() * sprite.getFrameCount();
            for (int frame = 0; frame < sprite.getFrameCount(); frame++) {
                sources.add(new Source(builder, unscaled, frame, part.scale()));
            }
        }
        HeapGuard.requireAvailable(2 * byteCount);
        return ParallelJobs.map(sources.size(), byteCount, index -> computeEntry(sources.get(index)));
    }

    private static Entry computeEntry(Source source) {
        Sprite sprite = source.unscaledSprite;
        Cel cel = sprite.layers().isEmpty() ? null : sprite.layers().getFirst().getCel(source.frame);
        Blob renderedMap = cel == null ? null : cel.userData().preservedData().get(RENDERED_MAP_KEY);
        return new Entry(
                renderedMap != null
                        ? SurfaceMap.fromBytes(renderedMap.toBytes())
                        : source.builder.buildMap(sprite, sprite.layers(), source.frame, sprite.getBounds()),
                source.scale);
    }
}
