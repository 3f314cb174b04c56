package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.AnimationFrame;
import inkstack.document.Blob;
import inkstack.document.InvalidRequestException;
import inkstack.io.core.ByteReader;
import inkstack.io.core.MemoryBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All chunks of a file, parsed and grouped by type. Pixel data stays encoded. */
final class ParsedAsepriteFile {
    /** Estimated heap usage of a chunk's objects, independent of its length. */
    private static final int CHUNK_OVERHEAD_BYTES = 256;

    final AsepriteHeader header;
    final MemoryBudget budget = new MemoryBudget();
    final UserDataCollector userData = new UserDataCollector();
    final List<LayerChunk> layers = new ArrayList<>();
    final List<TilesetChunk> tilesets = new ArrayList<>();
    final List<RegionChunk> regions = new ArrayList<>();
    final TagsChunk tags = new TagsChunk();
    /** The frames, each with the palette in effect at that frame. */
    final List<AnimationFrame> frames = new ArrayList<>();

    /** The palette chunks of an RGB or grayscale file; empty for an indexed file. */
    final List<StoredPalette.Chunk> paletteChunks = new ArrayList<>();

    private final PaletteChunk palettes;
    private final ExternalFilesChunk externalFiles = new ExternalFilesChunk();
    private @Nullable Palette basePalette;
    private boolean hasPalette;
    private boolean hasColorProfile;
    /** The owners of the upcoming user data chunks, in order. */
    private Iterator<UserDataCollector> pendingOwners = List.of(userData).iterator();
    /** The object that preserves chunks of unknown types. */
    private UserDataCollector unknownChunkOwner = userData;

    private boolean isAfterUnknownChunk;
    private @Nullable CelChunk lastCel;

    ParsedAsepriteFile(byte[] content) {
        ByteReader in = ByteReader.ofLittleEndian(content);
        header = AsepriteHeader.read(in);
        palettes = new PaletteChunk(header);
        budget.reserve(content.length);
        for (int frame = 0; frame < header.frameCount(); frame++) {
            readFrame(in.readSlice(in.readUint32() - Integer.BYTES), frame);
        }
        if (header.bitsPerPixel() != AsepriteHeader.INDEXED && !hasColorProfile) {
            ColorProfileChunk.preserveAbsence(header.getColorMode(), userData);
        }
        header.preservePixelRatio(userData);
        externalFiles.preserveLinks(userData);
    }

    /**
     * Returns the sprite's base palette. It differs from the first frame's palette if that frame has two complete
     * palette chunks.
     */
    Palette getPalette() {
        return basePalette != null
                ? basePalette
                : Objects.requireNonNull(frames.getFirst().palette());
    }

    /** Returns the distinct images of all cels and tilesets. */
    List<EncodedImage> getImages() {
        Set<EncodedImage> images = new LinkedHashSet<>();
        for (LayerChunk layer : layers) {
            for (CelChunk.FrameEntry entry : layer.cels.values()) {
                if (entry.cel().content instanceof EncodedImage image) {
                    images.add(image);
                }
            }
        }
        for (TilesetChunk tileset : tilesets) {
            if (tileset.image != null) {
                images.add(tileset.image);
            }
        }
        return List.copyOf(images);
    }

    /** Returns the maximum over all frames of the total pixel count of the frame's cels. */
    long computeMaxFramePixelCount() {
        long[] pixelCounts = new long[frames.size()];
        for (LayerChunk layer : layers) {
            layer.cels.forEach((frame, entry) -> pixelCounts[frame] +=
                    entry.cel().content instanceof EncodedImage image ? image.getPixelCount() : 0);
        }
        return Arrays.stream(pixelCounts).max().orElseThrow();
    }

    boolean hasPalette() {
        return hasPalette;
    }

    boolean isPaletteTruncated() {
        return palettes.isTruncated();
    }

    private void readFrame(ByteReader in, int frame) {
        if (in.readUint16() != FrameWriter.MAGIC) {
            throw new InvalidRequestException(
                    "invalid magic number in the header of frame " + (frame + 1) + "; expected 0xf1fa");
        }
        int legacyChunkCount = in.readUint16();
        int durationMillis = in.readUint16();
        int extendedChunkCount = in.skip(2).readCount(AsepriteChunk.HEADER_LENGTH, "chunks");
        int chunkCount = extendedChunkCount == 0 ? legacyChunkCount : extendedChunkCount;
        budget.reserve((long) chunkCount * CHUNK_OVERHEAD_BYTES);
        List<AsepriteChunk> chunks = new ArrayList<>();
        boolean hasNewPalette = false;
        for (int i = 0; i < chunkCount; i++) {
            AsepriteChunk chunk = AsepriteChunk.read(in);
            chunks.add(chunk);
            hasNewPalette |= chunk.type() == AsepriteChunk.PALETTE;
            if (chunk.type() == AsepriteChunk.EXTERNAL_FILES) {
                externalFiles.read(chunk.body());
            }
        }
        boolean wasPaletteComplete = false;
        for (AsepriteChunk chunk : chunks) {
            if (header.bitsPerPixel() != AsepriteHeader.INDEXED && chunk.isPalette()) {
                paletteChunks.add(new StoredPalette.Chunk(frame, chunk.type(), new Blob(chunk.copyBodyBytes())));
            }
            if (chunk.type() == AsepriteChunk.PALETTE) {
                Palette previousPalette = palettes.getCurrentPalette();
                boolean isComplete = palettes.read(chunk.body());
                if (frame == 0 && isComplete && wasPaletteComplete && basePalette == null) {
                    basePalette = previousPalette;
                }
                wasPaletteComplete = isComplete;
                onPaletteChunk(frame);
            } else if (chunk.isPalette()) {
                if (!hasNewPalette) {
                    palettes.readLegacy(chunk.body(), chunk.type() == AsepriteChunk.OLD_SIX_BIT_PALETTE);
                }
                onPaletteChunk(frame);
            } else {
                readChunk(chunk, frame);
            }
        }
        frames.add(new AnimationFrame(
                durationMillis == 0 ? header.defaultDurationMillis() : durationMillis, palettes.getCurrentPalette()));
    }

    private void onPaletteChunk(int frame) {
        hasPalette = true;
        if (frame == 0) {
            setChunkOwners(List.of(userData), userData);
        }
    }

    private void readChunk(AsepriteChunk chunk, int frame) {
        ByteReader in = chunk.body();
        switch (chunk.type()) {
            case AsepriteChunk.LAYER -> {
                LayerChunk layer = new LayerChunk(in, header, layers.isEmpty() ? null : layers.getLast());
                layers.add(layer);
                setChunkOwners(List.of(layer.userData), layer.userData);
            }
            case AsepriteChunk.CEL -> {
                lastCel = CelChunk.read(in, frame, layers, header);
                UserDataCollector owner = lastCel == null ? new UserDataCollector() : lastCel.userData;
                setChunkOwners(List.of(owner), owner);
            }
            case AsepriteChunk.CEL_EXTRA -> {
                if (lastCel != null) {
                    lastCel.readExtra(in);
                }
            }
            case AsepriteChunk.REGION -> {
                RegionChunk region = RegionChunk.read(in);
                regions.add(region);
                setChunkOwners(List.of(region.userData()), region.userData());
            }
            case AsepriteChunk.TILESET -> {
                TilesetChunk tileset = new TilesetChunk(in, header, budget);
                tilesets.add(tileset);
                setChunkOwners(tileset.getUserDataOwners(), userData);
            }
            case AsepriteChunk.TAGS -> setChunkOwners(tags.read(in, header.frameCount()), userData);
            case AsepriteChunk.COLOR_PROFILE -> {
                hasColorProfile = true;
                ColorProfileChunk.read(chunk, header.getColorMode(), userData);
            }
            case AsepriteChunk.EXTERNAL_FILES -> {}
            case AsepriteChunk.USER_DATA -> {
                if (isAfterUnknownChunk) {
                    unknownChunkOwner.addUnknownChunk(chunk);
                } else if (pendingOwners.hasNext()) {
                    UserDataChunk.read(in, externalFiles, pendingOwners.next());
                }
            }
            default -> {
                unknownChunkOwner.addUnknownChunk(chunk);
                isAfterUnknownChunk = true;
            }
        }
    }

    private void setChunkOwners(List<UserDataCollector> userDataOwners, UserDataCollector newUnknownChunkOwner) {
        pendingOwners = userDataOwners.iterator();
        unknownChunkOwner = newUnknownChunkOwner;
        isAfterUnknownChunk = false;
    }
}
