package inkstack.io.console;

import inkstack.document.InvalidRequestException;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The graphics section of a PICO-8 {@code .p8} cartridge: 128 lines of 128 hex digits, one for each pixel. */
public final class Pico8Cartridge {
    public static final int SHEET_SIZE = 128;
    public static final String EMPTY_CARTRIDGE = "pico-8 cartridge // http://www.pico-8.com\nversion 8\n__lua__\n";

    static final String SIGNATURE = "pico-8 cartridge";

    private static final String GRAPHICS_HEADER = "__gfx__";
    /** Sheet rows 64 to 127 are the same memory as map rows 32 to 63. */
    private static final int FIRST_SHARED_ROW = 64;

    private Pico8Cartridge() {}

    /**
     * Returns {@code cartridge} with the pixels of {@code sheet} that lie in {@code cells}, from the corner of its graphics.
     * Code, map, sound and other sprites are unchanged. So is every 8×8 tile that is all color 0 in the rows that the
     * sheet shares with the map.
     */
    public static String withGraphics(String cartridge, IndexedImage sheet, List<Rect> cells) {
        List<String> lines = new ArrayList<>(cartridge.lines().toList());
        if (lines.isEmpty() || !lines.getFirst().contains(SIGNATURE)) {
            throw new InvalidRequestException(
                    "existing file is not a PICO-8 cartridge; expected “pico-8 cartridge” in line 1");
        }
        if (!lines.contains(GRAPHICS_HEADER)) {
            lines.add(findSectionEnd(lines, lines.indexOf("__lua__") + 1), GRAPHICS_HEADER);
        }
        int firstRowIndex = lines.indexOf(GRAPHICS_HEADER) + 1;
        List<String> rows = lines.subList(firstRowIndex, findSectionEnd(lines, firstRowIndex));
        rows.removeIf(String::isBlank);
        rows.addAll(Collections.nCopies(Math.max(0, sheet.getHeight() - rows.size()), ""));
        for (int y = 0; y < sheet.getHeight(); y++) {
            char[] row = (rows.get(y) + "0".repeat(SHEET_SIZE))
                    .substring(0, SHEET_SIZE)
                    .toCharArray();
            for (int x = 0; x < sheet.getWidth(); x++) {
                if (isInCell(cells, x, y) && (y < FIRST_SHARED_ROW || !isBlankTile(sheet, x, y))) {
                    row[x] = Character.forDigit(sheet.get(x, y), 16);
                }
            }
            rows.set(y, String.valueOf(row));
        }
        String lineSeparator = cartridge.contains("\r\n") ? "\r\n" : "\n";
        return String.join(lineSeparator, lines) + lineSeparator;
    }

    private static boolean isInCell(List<Rect> cells, int x, int y) {
        return cells.stream().anyMatch(cell -> cell.contains(x, y));
    }

    /** Returns whether the 8×8 tile that contains pixel {@code (x, y)} is all color 0. */
    private static boolean isBlankTile(IndexedImage sheet, int x, int y) {
        int side = TileFormat.TILE_SIZE;
        return IntStream.range(0, side * side)
                .allMatch(pixel -> sheet.get(x / side * side + pixel % side, y / side * side + pixel / side) == 0);
    }

    /** Returns the non-blank lines of the section {@code name}, such as {@code gfx}; empty if there is none. */
    static List<String> readSection(List<String> lines, String name) {
        int startIndex = lines.indexOf("__" + name + "__") + 1;
        return startIndex == 0
                ? List.of()
                : lines.subList(startIndex, findSectionEnd(lines, startIndex)).stream()
                        .filter(line -> !line.isBlank())
                        .toList();
    }

    private static int findSectionEnd(List<String> lines, int startIndex) {
        return IntStream.range(startIndex, lines.size())
                .filter(lineIndex -> lines.get(lineIndex).matches("__(lua|gfx|label|gff|map|sfx|music|meta:.*)__"))
                .findFirst()
                .orElse(lines.size());
    }
}
