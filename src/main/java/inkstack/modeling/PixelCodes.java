package inkstack.modeling;

import inkstack.color.Palette;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Represents each pixel as one {@code int}: {@link VoxelGrid#EMPTY} if it is transparent, its index plus 1, or a code
 * above 256 for a true color. Not thread-safe.
 */
public final class PixelCodes {
    private static final int FIRST_TRUE_COLOR_CODE = Palette.MAX_SIZE + 1;

    private record TrueColor(int index, int color) {}

    private final List<TrueColor> trueColors = new ArrayList<>();
    private final Map<TrueColor, Integer> codesByTrueColor = new HashMap<>();

    /** Returns the code of a pixel; {@link VoxelGrid#EMPTY} outside the image. */
    public int encodePixel(IndexedImage image, int x, int y) {
        if (!image.isOpaqueAt(x, y)) {
            return VoxelGrid.EMPTY;
        }
        int color = image.getTrueColor(x, y);
        return color == IndexedImage.NO_TRUE_COLOR
                ? image.get(x, y) + 1
                : codesByTrueColor.computeIfAbsent(new TrueColor(image.get(x, y), color), trueColor -> {
                    trueColors.add(trueColor);
                    return FIRST_TRUE_COLOR_CODE + trueColors.size() - 1;
                });
    }

    /** Returns the ARGB color of each code so far, at the index {@code code - 1}. */
    public int[] getColors(Palette palette) {
        return IntStream.concat(
                        Arrays.stream(palette.lookupTable(IndexedImage.OPAQUE)),
                        trueColors.stream().mapToInt(TrueColor::color))
                .toArray();
    }

    /** Returns the slices of a grid of codes, bottom first. */
    public List<IndexedImage> decodeSlices(VoxelGrid grid, int transparentIndex) {
        List<IndexedImage> slices = new ArrayList<>();
        for (int z = 0; z < grid.getSize(VoxelGrid.Z); z++) {
            IndexedImage.Builder slice =
                    IndexedImage.builder(grid.getSize(VoxelGrid.X), grid.getSize(VoxelGrid.Y), transparentIndex);
            for (int y = 0; y < slice.getHeight(); y++) {
                for (int x = 0; x < slice.getWidth(); x++) {
                    int code = grid.get(grid.getOffset(x, y, z));
                    if (code >= FIRST_TRUE_COLOR_CODE) {
                        TrueColor trueColor = trueColors.get(code - FIRST_TRUE_COLOR_CODE);
                        slice.setTrueColor(x, y, trueColor.index(), trueColor.color());
                    } else if (code != VoxelGrid.EMPTY) {
                        slice.set(x, y, code - 1);
                    }
                }
            }
            slices.add(slice.build());
        }
        return slices;
    }
}
