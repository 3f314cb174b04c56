package inkstack.style.rule;

import inkstack.color.Argb;
import inkstack.color.OkLab;
import inkstack.color.Palette;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The color id, OKLab coordinates and hex name of each palette entry. */
final class ColorIdTable {
    final int[] colorIdByIndex;
    final OkLab[] labs;
    final String[] names;

    /** The first transparent index; -1 if all 256 are visible. */
    final int firstTransparentIndex;

    private final byte[] firstIndices = new byte[Palette.MAX_SIZE];

    ColorIdTable(Palette palette, int transparentIndex) {
        int[] colors = palette.lookupTable(transparentIndex);
        Map<Integer, Integer> firstIndexByColor = new HashMap<>();
        colorIdByIndex = new int[colors.length];
        for (int index = 0; index < colors.length; index++) {
            int firstIndex = Objects.requireNonNullElse(firstIndexByColor.putIfAbsent(colors[index], index), index);
            firstIndices[index] = (byte) firstIndex;
            colorIdByIndex[index] = colors[index] == Argb.TRANSPARENT ? AnalyzedFrame.TRANSPARENT : firstIndex;
        }
        firstTransparentIndex = firstIndexByColor.getOrDefault(Argb.TRANSPARENT, -1);
        labs = Arrays.stream(palette.toArray()).mapToObj(OkLab::of).toArray(OkLab[]::new);
        names = Arrays.stream(palette.toArray())
                .mapToObj(color -> "#" + Argb.toHex(color))
                .toArray(String[]::new);
    }

    /** Replaces each index from {@code start} to {@code end} (exclusive) with the first index of the same color. */
    void canonicalizeIndices(byte[] indices, int start, int end) {
        for (int offset = start; offset < end; offset++) {
            indices[offset] = firstIndices[indices[offset] & 0xff];
        }
    }
}
