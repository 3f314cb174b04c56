package inkstack.editor.stack;

import inkstack.document.stack.VoxelFace;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The exposed faces of one slice, merged into rectangles. Immutable. */
final class SliceFaces {
    private final List<List<Rect>> rectanglesByFace;

    /** The arguments are results of {@link #computeOccupancy} for slices that are {@code width} wide. */
    SliceFaces(BitSet below, BitSet slice, BitSet above, int width) {
        int stride = width + 1;
        rectanglesByFace = Arrays.stream(VoxelFace.values())
                .map(face -> {
                    int step = face.getAxis() == 0 ? 1 : face.getAxis() == 1 ? stride : 0;
                    BitSet shifted = slice.get(step, Math.max(step, slice.length()));
                    // For a negative side face, bit i of the result is that of pixel i + step.
                    BitSet exposed = face.isPositive() ? (BitSet) slice.clone() : shifted;
                    exposed.andNot(
                            step == 0 ? (face.isPositive() ? above : below) : face.isPositive() ? shifted : slice);
                    return mergeRectangles(exposed, face.isPositive() ? 0 : step, stride);
                })
                .toList();
    }

    /** Returns the opaque pixels in row-major order, with an empty row first and an empty column after each row. */
    static BitSet computeOccupancy(IndexedImage slice) {
        int width = slice.getWidth();
        long[] words = new long[(width + 1) * (slice.getHeight() + 1) / Long.SIZE + 1];
        byte[] row = new byte[width];
        int transparentIndex = slice.getTransparentIndex();
        for (int y = 0; y < slice.getHeight(); y++) {
            if (!slice.isRowKnownTransparent(y)) {
                slice.copyRow(0, y, width, row, 0);
                for (int x = 0, offset = (y + 1) * (width + 1); x < width; x++, offset++) {
                    words[offset / Long.SIZE] |= ((row[x] & 0xff) == transparentIndex ? 0L : 1L) << offset;
                }
            }
        }
        return BitSet.valueOf(words);
    }

    /** Returns the canvas areas of the voxels whose {@code face} is exposed. */
    @SuppressWarnings("EnumOrdinal")
    List<Rect> getRectangles(VoxelFace face) {
        return rectanglesByFace.get(face.ordinal());
    }

    /** Clears {@code bits}, in which bit i is pixel {@code i + shift} of an occupancy. */
    private static List<Rect> mergeRectangles(BitSet bits, int shift, int stride) {
        List<Rect> rectangles = new ArrayList<>();
        for (int start = bits.nextSetBit(0); start >= 0; start = bits.nextSetBit(start)) {
            int width = bits.nextClearBit(start) - start;
            int height = 0;
            for (int offset = start; bits.nextClearBit(offset) >= offset + width; offset += stride) {
                bits.clear(offset, offset + width);
                height++;
            }
            rectangles.add(new Rect((start + shift) % stride, (start + shift) / stride - 1, width, height));
        }
        return rectangles;
    }
}
