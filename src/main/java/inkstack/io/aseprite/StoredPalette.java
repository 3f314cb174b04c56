package inkstack.io.aseprite;

import inkstack.color.Palette;
import inkstack.document.Blob;
import inkstack.document.Sprite;
import inkstack.io.core.ByteReader;
import inkstack.io.core.ByteWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The palette chunks of an RGB or grayscale file, which no pixel refers to. A save writes them back, with the changes
 * that were made to their colors in the sprite's own palette.
 *
 * @param headerColorCount the color count in the file header
 * @param colors the first 256 entries at the first frame
 * @param initialPalette the colors of the sprite's own palette when the file was read
 * @param isDerived whether {@code initialPalette} was derived from the file's colors, not read from a {@link WorkingPalette}
 */
record StoredPalette(
        int headerColorCount, List<Chunk> chunks, Palette colors, Palette initialPalette, boolean isDerived) {
    private static final String USER_DATA_KEY = "aseprite/stored-palette";

    /** A palette chunk of any type, and the index of its frame. */
    record Chunk(int frame, int type, Blob body) {}

    /** Returns null unless {@code sprite} was read from an RGB or grayscale file. */
    static @Nullable StoredPalette find(Sprite sprite) {
        Blob blob = sprite.userData().preservedData().get(USER_DATA_KEY);
        if (blob == null) {
            return null;
        }
        ByteReader in = ByteReader.ofLittleEndian(blob.toBytes());
        int headerColorCount = in.readInt32();
        Palette colors = readColors(in);
        Palette initialPalette = readColors(in);
        boolean isDerived = in.readUint8() != 0;
        List<Chunk> chunks = new ArrayList<>();
        while (in.hasRemaining()) {
            chunks.add(new Chunk(in.readUint16(), in.readUint16(), new Blob(in.readBytes(in.readUint32()))));
        }
        return new StoredPalette(headerColorCount, chunks, colors, initialPalette, isDerived);
    }

    /** Returns {@code sprite}, which was just read from {@code file}, with that file's palette chunks. */
    static Sprite attach(ParsedAsepriteFile file, Sprite sprite, boolean isDerived) {
        return new StoredPalette(
                        file.header.colorCount(), file.paletteChunks, file.getPalette(), sprite.palette(), isDerived)
                .applyTo(sprite);
    }

    /** Returns {@code sprite} with {@code colors} as the only palette chunk of its file. */
    static Sprite replace(Sprite sprite, Palette colors) {
        Chunk chunk = new Chunk(
                0,
                AsepriteChunk.PALETTE,
                new Blob(PaletteChunk.encodeBody(colors).toBytes()));
        return new StoredPalette(colors.size(), List.of(chunk), colors, sprite.palette(), /* isDerived= */ false)
                .applyTo(sprite);
    }

    static Sprite removeFrom(Sprite sprite) {
        return sprite.withUserData(sprite.userData().withPreservedData(USER_DATA_KEY, null));
    }

    private Sprite applyTo(Sprite sprite) {
        ByteWriter out = new ByteWriter().writeInt32(headerColorCount);
        writeColors(colors, out);
        writeColors(initialPalette, out);
        out.writeUint8(isDerived ? 1 : 0);
        for (Chunk chunk : chunks) {
            byte[] body = chunk.body().toBytes();
            out.writeUint16(chunk.frame())
                    .writeUint16(chunk.type())
                    .writeInt32(body.length)
                    .writeBytes(body);
        }
        return sprite.withUserData(sprite.userData().withPreservedData(USER_DATA_KEY, out.toBytes()));
    }

    /**
     * Returns the new color of each color that was edited in place: it is gone from {@code current}, and its entry holds a
     * color that {@code previous} lacks. Reordering entries yields none.
     */
    static Map<Integer, Integer> findRecolors(Palette previous, Palette current) {
        Set<Integer> oldColors = Arrays.stream(previous.toArray()).boxed().collect(Collectors.toSet());
        Set<Integer> newColors = Arrays.stream(current.toArray()).boxed().collect(Collectors.toSet());
        Map<Integer, Integer> recolors = new HashMap<>();
        for (int index = 0; index < Math.min(previous.size(), current.size()); index++) {
            if (!newColors.contains(previous.get(index)) && !oldColors.contains(current.get(index))) {
                recolors.putIfAbsent(previous.get(index), current.get(index));
            }
        }
        return recolors;
    }

    /** Returns this palette with the color edits that led from {@link #initialPalette} to {@code currentPalette}. */
    StoredPalette applyEdits(Palette currentPalette) {
        Map<Integer, Integer> recolors = findRecolors(initialPalette, currentPalette);
        if (recolors.isEmpty()) {
            return this;
        }
        return new StoredPalette(
                headerColorCount,
                chunks.stream()
                        .map(chunk -> new Chunk(
                                chunk.frame(),
                                chunk.type(),
                                new Blob(PaletteChunk.replaceColors(
                                        chunk.type(), chunk.body().toBytes(), recolors))))
                        .toList(),
                colors.map(color -> recolors.getOrDefault(color, color)),
                initialPalette,
                isDerived);
    }

    /** Returns whether reading the file again yields {@code palette}, or an equivalent, without a {@link WorkingPalette}. */
    boolean isSourceOf(Palette palette) {
        return isDerived && Arrays.equals(palette.toArray(), initialPalette.toArray());
    }

    boolean hasFirstFrameChunk() {
        return !chunks.isEmpty() && chunks.getFirst().frame() == 0;
    }

    /** Adds each chunk to its frame. Those of frames that no longer exist are omitted. */
    void write(List<FrameWriter> frames) {
        for (Chunk chunk : chunks) {
            if (chunk.frame() < frames.size()) {
                frames.get(chunk.frame())
                        .add(chunk.type(), new ByteWriter(), chunk.body().toBytes());
            }
        }
    }

    private static Palette readColors(ByteReader in) {
        int[] colors = new int[in.readUint16()];
        Arrays.setAll(colors, _ -> in.readInt32());
        return Palette.of(colors);
    }

    private static void writeColors(Palette palette, ByteWriter out) {
        out.writeUint16(palette.size());
        for (int color : palette.toArray()) {
            out.writeInt32(color);
        }
    }
}
