package inkstack.raster;

import java.util.Arrays;

/**
 * The translucent pixels of a frame, as one list per pixel ordered from far to near (an A-buffer). Of two fragments at
 * one depth, the one with the larger tag is nearer. It allocates only to grow; not thread-safe.
 */
public final class FragmentBuffer {
    /** The end of a list. */
    public static final int NONE = 0;

    private static final int CELL = 0;
    private static final int TAG = 1;
    private static final int NEXT = 2;
    private static final int FIELD_COUNT = 3;

    private final int capacityPixels;
    private int[] firstByPixel = new int[0];
    private int[] cellIndices = new int[0];
    private int pixelCount;
    /** A fragment is its offset in this array. Offset {@link #NONE} is unused. */
    private int[] fields = new int[FIELD_COUNT];

    private int size = FIELD_COUNT;

    FragmentBuffer(int capacityPixels) {
        this.capacityPixels = capacityPixels;
    }

    /** Removes all fragments. */
    public void clear() {
        for (int index = 0; index < pixelCount; index++) {
            firstByPixel[cellIndices[index]] = NONE;
        }
        pixelCount = 0;
        size = FIELD_COUNT;
    }

    /** Returns the number of pixels that have fragments. */
    public int getPixelCount() {
        return pixelCount;
    }

    /** Returns the framebuffer cell index of one of the {@link #getPixelCount} pixels. */
    public int getCellIndex(int pixelIndex) {
        return cellIndices[pixelIndex];
    }

    /** Returns the farthest fragment of a pixel, or {@link #NONE}. An opaque pixel that was drawn later may hide it. */
    public int getFirst(int cellIndex) {
        return pixelCount == 0 ? NONE : firstByPixel[cellIndex];
    }

    /** Returns the next nearer fragment, or {@link #NONE}. */
    public int getNext(int fragment) {
        return fields[fragment + NEXT];
    }

    public int getCell(int fragment) {
        return fields[fragment + CELL];
    }

    public int getTag(int fragment) {
        return fields[fragment + TAG];
    }

    /** Returns whether {@code fragment} is farther than a pixel with the given cell and tag. */
    public boolean isBehind(int fragment, int cell, int tag) {
        int depthDifference = Framebuffer.unpackDepth(getCell(fragment)) - Framebuffer.unpackDepth(cell);
        return depthDifference < 0 || (depthDifference == 0 && getTag(fragment) < tag);
    }

    void addFragment(int cellIndex, int cell, int tag) {
        if (firstByPixel.length == 0) {
            firstByPixel = new int[capacityPixels];
            cellIndices = new int[capacityPixels];
        }
        int previous = NONE;
        int next = firstByPixel[cellIndex];
        if (next == NONE) {
            cellIndices[pixelCount++] = cellIndex;
        }
        while (next != NONE && isBehind(next, cell, tag)) {
            previous = next;
            next = getNext(next);
        }
        if (next != NONE && getTag(next) == tag && getCell(next) == cell) {
            // Polygons of one surface overlap along their seams, and must be blended once.
            return;
        }
        if (size == fields.length) {
            fields = Arrays.copyOf(fields, 2 * size);
        }
        fields[size + CELL] = cell;
        fields[size + TAG] = tag;
        fields[size + NEXT] = next;
        if (previous == NONE) {
            firstByPixel[cellIndex] = size;
        } else {
            fields[previous + NEXT] = size;
        }
        size += FIELD_COUNT;
    }
}
