package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Cel;
import inkstack.document.CelTrack;
import inkstack.document.ColorMode;
import inkstack.document.InvalidRequestException;
import inkstack.document.Layer;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.Tileset;
import inkstack.document.TilesetMetadata;
import inkstack.document.UserData;
import inkstack.document.palette.ColorModeEdits;
import inkstack.io.core.AtomicFile;
import inkstack.raster.IndexedImage;
import inkstack.util.ParallelJobs;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes a sprite losslessly as an {@code .aseprite} file, in its {@link ColorMode} if that holds its pixels; see {@link
 * ColorModeEdits#findStorableMode}. The output is deterministic.
 */
public final class AsepriteWriter {
    private final Sprite sprite;
    private final ColorMode mode;
    /** Null if the sprite's own palette is stored. */
    private final @Nullable StoredPalette storedPalette;

    private final PixelEncoder pixels;
    private final List<Layer> layers;
    private final AsepriteHeader header;
    private final ExternalFilesChunk externalFiles;
    private final List<FrameWriter> frameWriters = new ArrayList<>();

    private AsepriteWriter(Sprite sprite) {
        this.sprite = sprite;
        mode = ColorModeEdits.findStorableMode(sprite);
        StoredPalette sourcePalette = mode == ColorMode.INDEXED ? null : StoredPalette.find(sprite);
        storedPalette = sourcePalette == null ? null : sourcePalette.applyEdits(sprite.palette());
        pixels = new PixelEncoder(sprite, mode, storedPalette);
        layers = sprite.getAllLayers();
        if (layers.size() > AsepriteChunk.MAX_WORD) {
            throw new InvalidRequestException(
                    "layer count is " + layers.size() + "; expected at most " + AsepriteChunk.MAX_WORD);
        }
        header = AsepriteHeader.of(
                sprite,
                mode,
                storedPalette == null ? sprite.palette().size() : storedPalette.headerColorCount(),
                LayerChunk.computeHeaderFlags(layers));
        externalFiles = ExternalFilesChunk.of(sprite);
        for (AnimationFrame frame : sprite.frames()) {
            frameWriters.add(new FrameWriter(frame.durationMillis()));
        }
    }

    /** Replaces the file atomically; see {@link AtomicFile}. */
    public static void save(Sprite sprite, Path file) {
        AtomicFile.write(file, out -> write(sprite, out));
    }

    public static void write(Sprite sprite, OutputStream out) throws IOException {
        new AsepriteWriter(sprite.tilesets().isEmpty() ? sprite : TilesetMetadata.storeInSettings(sprite)).writeTo(out);
    }

    private void writeTo(OutputStream out) throws IOException {
        compressImagesInParallel();
        addStructureChunks(frameWriters.getFirst());
        for (int index = 0; index < layers.size(); index++) {
            addCelChunks(index);
        }
        // Written last because the other chunks register their extensions while they are written.
        externalFiles.write(frameWriters.getFirst());

        long fileLength = AsepriteHeader.LENGTH;
        for (FrameWriter frame : frameWriters) {
            fileLength += frame.getLength();
        }
        if (fileLength > AtomicFile.MAX_READ_BYTES) {
            throw new InvalidRequestException(
                    "file size would be " + fileLength + " bytes; expected at most 2 GB so that it can be reopened");
        }
        out.write(header.toBytes(fileLength));
        for (FrameWriter frame : frameWriters) {
            frame.writeTo(out);
        }
    }

    private void compressImagesInParallel() {
        List<Cel> cels = new ArrayList<>();
        Set<IndexedImage> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        long pixelCount = 0;
        for (Layer layer : layers) {
            for (Cel cel : layer.cels().getDistinctCels()) {
                if (cel.tiles() == null && visited.add(cel.image())) {
                    cels.add(cel);
                    pixelCount += (long) cel.image().getWidth() * cel.image().getHeight();
                }
            }
        }
        ParallelJobs.map(cels.size(), pixelCount, index -> pixels.compress(cels.get(index), sprite.palette()));
    }

    private void addStructureChunks(FrameWriter firstFrame) {
        ColorProfileChunk.write(sprite, mode, firstFrame);
        boolean hasChildProperties = header.hasFlag(AsepriteHeader.GROUP_BLENDING);
        for (Region region : sprite.regions()) {
            hasChildProperties |= !RegionChunk.findFramesWithoutPivot(region).isEmpty();
        }
        UserData userData = ExtensionProperties.of(attachWorkingPalette(), hasChildProperties);
        // The sprite's user data must follow a palette chunk.
        if (storedPalette != null && (storedPalette.hasFirstFrameChunk() || UserDataChunk.isEmpty(userData))) {
            storedPalette.write(frameWriters);
        } else {
            addPaletteChunks();
        }
        UserDataChunk.writeAttached(userData, externalFiles, firstFrame);
        List<Integer> tilesetIds = new ArrayList<>();
        for (Tileset tileset : sprite.tilesets()) {
            TilesetChunk.write(tileset, tilesetIds.size(), pixels, externalFiles, firstFrame);
            tilesetIds.add(tileset.id());
        }
        TagsChunk.write(sprite.tags(), externalFiles, firstFrame);
        new LayerChunk.Writer(header, tilesetIds, externalFiles, firstFrame).write(sprite.layers(), 0, new HashSet<>());
        for (Region region : sprite.regions()) {
            RegionChunk.write(region, externalFiles, firstFrame);
        }
    }

    private Sprite attachWorkingPalette() {
        return pixels.hasWorkingPalette()
                ? sprite.withSetting(
                        WorkingPalette.SETTING,
                        WorkingPalette.of(sprite, storedPalette == null ? sprite.palette() : storedPalette.colors()))
                : sprite;
    }

    /** Adds the sprite's own palette, and that of each frame where it changes. */
    private void addPaletteChunks() {
        Palette previousPalette = sprite.palette();
        PaletteChunk.write(previousPalette, frameWriters.getFirst());
        // In the first frame, other readers use the last palette chunk; Inkstack also retains the first as the base
        // palette.
        for (int frame = 0; frame < frameWriters.size(); frame++) {
            if (!sprite.getFramePalette(frame).equals(previousPalette)) {
                previousPalette = sprite.getFramePalette(frame);
                PaletteChunk.write(previousPalette, frameWriters.get(frame));
            }
        }
    }

    private void addCelChunks(int layerIndex) {
        CelTrack cels = layers.get(layerIndex).cels();
        // Outside indexed mode, linked cels that are displayed with different palettes have different pixels.
        record LinkKey(int celId, @Nullable Palette palette) {}
        Map<LinkKey, Integer> firstFrames = new HashMap<>();
        for (int frame = 0; frame < Math.min(cels.getLength(), frameWriters.size()); frame++) {
            Cel cel = cels.get(frame);
            if (cel != null) {
                Palette palette = mode == ColorMode.INDEXED
                        ? null
                        : sprite.frames().get(frame).palette();
                CelChunk.write(
                        cel,
                        layerIndex,
                        firstFrames.putIfAbsent(new LinkKey(cel.id(), palette), frame),
                        sprite.getFramePalette(frame),
                        pixels,
                        externalFiles,
                        frameWriters.get(frame));
            }
        }
    }
}
