package inkstack.paint;

import inkstack.raster.Mask;
import inkstack.raster.Rect;
import inkstack.util.ClasspathResources;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The built-in proportional bitmap font: capitals are 7 pixels high, and descenders extend 2 pixels below.
 *
 * <p>{@code font.txt} contains bands of glyphs, each under a line that names them. A dotted circle before a name marks
 * a combining accent.
 */
public final class PixelFont {

    /** The distance between baselines at scale 1, in pixels. */
    public static final int LINE_HEIGHT = 11;

    private static final int BASELINE = 7;
    private static final int SPACE_WIDTH = 3;
    private static final int REPLACEMENT_CHARACTER = 0xfffd;
    private static final Map<Integer, Glyph> GLYPHS = loadGlyphs();

    private record Glyph(Mask pixels, int width) {}

    private PixelFont() {}

    /**
     * Renders one line with the top-left corner of its first capital at (0, 0), scaled by the integer factor {@code scale}.
     */
    public static SpanSource render(String text, int scale) {
        List<Mask> glyphMasks = new ArrayList<>();
        layOutLine(Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("i(?=\\p{Mn})", "ı"), glyphMasks);
        return consumer -> glyphMasks.forEach(glyphMask -> glyphMask.forEachSpan((y, left, right) -> {
            for (int row = y * scale; row < (y + 1) * scale; row++) {
                consumer.accept(row, left * scale, right * scale);
            }
        }));
    }

    private static void layOutLine(String line, List<Mask> glyphMasks) {
        int x = 0;
        Rect baseBounds = Rect.EMPTY;
        for (int codePoint : line.codePoints().toArray()) {
            Glyph glyph = Objects.requireNonNull(GLYPHS.getOrDefault(codePoint, GLYPHS.get(REPLACEMENT_CHARACTER)));
            if (Character.isWhitespace(codePoint) || Character.isSpaceChar(codePoint)) {
                x += SPACE_WIDTH;
            } else if (Character.getType(codePoint) != Character.NON_SPACING_MARK) {
                Mask positioned = glyph.pixels.translate(x, 0);
                glyphMasks.add(positioned);
                baseBounds = positioned.getBounds();
                x += glyph.width + 1;
            } else if (GLYPHS.containsKey(codePoint)) {
                Rect accent = glyph.pixels.getBounds();
                int y = accent.y() >= BASELINE ? 0 : baseBounds.y() - 1 - accent.getBottom();
                glyphMasks.add(glyph.pixels.translate(baseBounds.x() + (baseBounds.width() - glyph.width) / 2, y));
            }
        }
    }

    private static Map<Integer, Glyph> loadGlyphs() {

        Map<Integer, Glyph> glyphs = new HashMap<>();
        for (String band :
                ClasspathResources.readText(PixelFont.class, "font.txt").split("\n\n", -1)) {
            List<String[]> rows = band.lines().map(row -> row.split(" +", -1)).toList();
            for (int column = 0; column < rows.getFirst().length; column++) {
                String name = rows.getFirst()[column];
                glyphs.put(name.codePointBefore(name.length()), readGlyph(rows.subList(1, rows.size()), column));
            }
        }
        return Map.copyOf(glyphs);
    }

    private static Glyph readGlyph(List<String[]> rows, int column) {
        int width = rows.getFirst()[column].length();
        Mask.Builder pixels = Mask.builder(Rect.ofSize(width, rows.size()));
        for (int y = 0; y < rows.size(); y++) {
            for (int x = 0; x < width; x++) {
                if (rows.get(y)[column].charAt(x) == '#') {
                    pixels.add(x, y);
                }
            }
        }
        return new Glyph(pixels.build(), width);
    }
}
