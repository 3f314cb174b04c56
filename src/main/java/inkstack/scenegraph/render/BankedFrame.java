package inkstack.scenegraph.render;

import inkstack.color.Argb;
import inkstack.raster.FragmentBuffer;
import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;
import inkstack.scene.PixelShader;
import inkstack.scene.ShadeTable;
import inkstack.scenegraph.asset.AssetPalette;
import inkstack.scenegraph.asset.SceneClock;
import inkstack.scenegraph.runtime.MaterialInstance;
import inkstack.scenegraph.runtime.NodeInstance;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * A tagged framebuffer with the node and the palette bank of each tag, so that every sprite keeps its own 256 colors.
 * Tag {@link #SKY_TAG} is the background. It allocates only for a new size or palette.
 */
public final class BankedFrame implements PixelShader {
    public static final int SKY_TAG = 0;

    /** Pixels are tested for having one tag and no shade in chunks of two to this power. */
    private static final int CHUNK_BITS = 6;

    private static final int CHUNK_LENGTH = 1 << CHUNK_BITS;

    private static final PaletteBank EMPTY_BANK = new PaletteBank(PaletteBank.Key.ofColors(Argb.BLACK));

    /** A bank references its key, so it is retained for as long as one of its sources is. */
    private final Map<PaletteBank.Key, WeakReference<PaletteBank>> banksByKey = new WeakHashMap<>();
    /** By {@link AssetPalette}, or by {@link MaterialInstance} for a flat color. */
    private final Map<Object, PaletteBank> banksBySource = new WeakHashMap<>();

    private Framebuffer framebuffer = Framebuffer.createTagged(1, 1);
    private SceneClock clock = new SceneClock();
    /** The ramp steps of each pixel; all 0 unless the frame is lit. */
    private byte[] shadeSteps = new byte[1];

    /** Whether any pixel of each chunk may have steps. */
    private boolean[] shadedChunks = new boolean[1];

    private PaletteBank[] banks = {EMPTY_BANK};
    private int[][] colorsByTag = {EMPTY_BANK.getColors()};
    private @Nullable NodeInstance[] nodes = new NodeInstance[1];
    private @Nullable AssetPalette[] palettes = new AssetPalette[1];
    private int tagCount = 1;
    private long frameNumber;
    private boolean isLit;

    /** Clears the frame to index 0 of the sky's bank, and removes all other tags. */
    void begin(int width, int height, SceneClock frameClock, PaletteBank skyBank, boolean lit) {
        if (framebuffer.getWidth() != width || framebuffer.getHeight() != height) {
            framebuffer = Framebuffer.createTagged(width, height);
            shadeSteps = new byte[width * height];
            shadedChunks = new boolean[Math.ceilDiv(shadeSteps.length, CHUNK_LENGTH)];
        } else if (isLit) {
            Arrays.fill(shadeSteps, (byte) 0);
            Arrays.fill(shadedChunks, false);
        }
        framebuffer.clear(0);
        framebuffer.setTag(SKY_TAG, null);
        clock = frameClock;
        isLit = lit;
        frameNumber++;
        Arrays.fill(nodes, 0, tagCount, null);
        Arrays.fill(palettes, 0, tagCount, null);
        tagCount = 0;
        addTag(null, skyBank);
    }

    public Framebuffer getFramebuffer() {
        return framebuffer;
    }

    /** Returns a new tag for pixels in the material's current palette. A flat color is index 0. */
    public int addTag(NodeInstance node, MaterialInstance material) {
        AssetPalette palette = findPalette(material);
        return addTag(node, palette, getBank(material, palette));
    }

    /** Like {@link #addTag(NodeInstance, MaterialInstance)}, given the results of {@link #findPalette} and {@link #getBank}. */
    int addTag(NodeInstance node, @Nullable AssetPalette palette, PaletteBank bank) {
        bank.update(palette, clock, frameNumber, isLit);
        int tag = addTag(node, bank);
        palettes[tag] = palette;
        return tag;
    }

    /** Returns the material's current palette; null for a flat color. */
    static @Nullable AssetPalette findPalette(MaterialInstance material) {
        return material.hasSprite() ? material.getPalette() : null;
    }

    /** Applies {@code tag} to the pixels that are drawn next. */
    public void selectTag(int tag) {
        framebuffer.setTag(tag, banks[tag].getTranslucentIndices());
    }

    /** Returns the tag of the nearest visible pixel or translucent fragment at (x, y), which must be inside the frame. */
    public int getFrontTag(int x, int y) {
        int cellIndex = y * framebuffer.getWidth() + x;
        int opaqueTag = framebuffer.getTags()[cellIndex];
        int tag = opaqueTag;
        FragmentBuffer fragments = framebuffer.getFragments();
        for (int fragment = fragments.getFirst(cellIndex);
                fragment != FragmentBuffer.NONE;
                fragment = fragments.getNext(fragment)) {
            tag = fragments.isBehind(fragment, framebuffer.getCells()[cellIndex], opaqueTag)
                    ? tag
                    : fragments.getTag(fragment);
        }
        return tag;
    }

    /** Returns the node of a tag; null for the sky. */
    public @Nullable NodeInstance getNode(int tag) {
        return nodes[tag];
    }

    @Override
    public void shadePixel(int[] cells, int cellIndex, int steps) {
        setSteps(cellIndex, clampSteps(shadeSteps[cellIndex] + steps));
    }

    @Override
    public void shadeRow(int[] cells, int rowStart, int[] steps) {
        byte[] target = shadeSteps;
        int rowEnd = rowStart + steps.length;
        for (int chunk = rowStart >> CHUNK_BITS; chunk << CHUNK_BITS < rowEnd; chunk++) {
            if (shadedChunks[chunk]) {
                for (int index = Math.max(rowStart, chunk << CHUNK_BITS),
                                end = Math.min(rowEnd, (chunk + 1) << CHUNK_BITS);
                        index < end;
                        index++) {
                    steps[index - rowStart] += target[index];
                }
            }
            shadedChunks[chunk] = true;
        }
        // The JIT vectorizes the clamping only apart from the conversion to bytes.
        for (int column = 0; column < steps.length; column++) {
            steps[column] = clampSteps(steps[column]);
        }
        for (int column = 0; column < steps.length; column++) {
            target[rowStart + column] = (byte) steps[column];
        }
    }

    private static int clampSteps(int steps) {
        return Math.max(ShadeTable.MIN_STEPS, Math.min(ShadeTable.MAX_STEPS, steps));
    }

    private void setSteps(int cellIndex, int steps) {
        shadeSteps[cellIndex] = (byte) steps;
        shadedChunks[cellIndex >> CHUNK_BITS] = true;
    }

    /** Darkens a pixel by one step, unless it is darkened already. */
    void shadePixelOnce(int cellIndex) {
        setSteps(cellIndex, Math.min(shadeSteps[cellIndex], -1));
    }

    /** Writes the shaded color of each opaque pixel from cell index {@code start} to {@code end} (exclusive) to {@code argb}. */
    void writeColors(int[] argb, int start, int end) {
        int[] tags = framebuffer.getTags();
        int pendingStart = start;
        for (int chunkStart = start, chunkEnd; chunkStart < end; chunkStart = chunkEnd) {
            chunkEnd = Math.min(end, (chunkStart | (CHUNK_LENGTH - 1)) + 1);
            if (!shadedChunks[chunkStart >> CHUNK_BITS]
                    && Arrays.equals(tags, chunkStart, chunkEnd - 1, tags, chunkStart + 1, chunkEnd)) {
                writeTaggedColors(argb, pendingStart, chunkStart);
                writeUnlitColors(colorsByTag[tags[chunkStart]], argb, chunkStart, chunkEnd);
                pendingStart = chunkEnd;
            }
        }
        writeTaggedColors(argb, pendingStart, end);
    }

    private void writeUnlitColors(int[] colors, int[] argb, int start, int end) {
        int[] cells = framebuffer.getCells();
        for (int cellIndex = start; cellIndex < end; cellIndex++) {
            argb[cellIndex] = colors[Framebuffer.unpackIndex(cells[cellIndex])];
        }
    }

    private void writeTaggedColors(int[] argb, int start, int end) {
        int[] cells = framebuffer.getCells();
        int[] tags = framebuffer.getTags();
        byte[] steps = shadeSteps;
        int[][] tables = colorsByTag;
        for (int cellIndex = start; cellIndex < end; cellIndex++) {
            argb[cellIndex] = tables[tags[cellIndex]][PaletteBank.toOffset(steps[cellIndex], cells[cellIndex] & 0xff)];
        }
    }

    /** Returns the offset in its bank's colors of {@code cell}, under the light at {@code cellIndex}. */
    int getColorOffset(int cellIndex, int cell) {
        int steps = Framebuffer.unpackSurface(cell) == Surface.UNLIT ? 0 : shadeSteps[cellIndex];
        return PaletteBank.toOffset(steps, Framebuffer.unpackIndex(cell));
    }

    /** Returns the entry of its sprite's own palette that is nearest to the index of {@code cell}. */
    int getSpriteIndex(int tag, int cell) {
        int index = Framebuffer.unpackIndex(cell);
        AssetPalette palette = palettes[tag];
        return palette == null ? index : palette.toSpriteIndex(index);
    }

    int getTagCount() {
        return tagCount;
    }

    PaletteBank getBank(int tag) {
        return banks[tag];
    }

    /** @param palette the result of {@link #findPalette} */
    PaletteBank getBank(MaterialInstance material, @Nullable AssetPalette palette) {
        Object source = palette == null ? material : palette;
        PaletteBank bank = banksBySource.get(source);
        if (bank == null) {
            PaletteBank.Key key =
                    palette != null ? PaletteBank.Key.of(palette) : PaletteBank.Key.ofColors(material.getColor());
            WeakReference<PaletteBank> reference = banksByKey.get(key);
            bank = reference == null ? null : reference.get();
            if (bank == null) {
                bank = new PaletteBank(key);
                banksByKey.remove(key);
                banksByKey.put(key, new WeakReference<>(bank));
            }
            banksBySource.put(source, bank);
        }
        return bank;
    }

    private int addTag(@Nullable NodeInstance node, PaletteBank bank) {
        if (tagCount == banks.length) {
            banks = Arrays.copyOf(banks, 2 * tagCount);
            colorsByTag = Arrays.copyOf(colorsByTag, 2 * tagCount);
            nodes = Arrays.copyOf(nodes, 2 * tagCount);
            palettes = Arrays.copyOf(palettes, 2 * tagCount);
        }
        banks[tagCount] = bank;
        colorsByTag[tagCount] = bank.getColors();
        nodes[tagCount] = node;
        return tagCount++;
    }
}
