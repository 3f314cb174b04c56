package inkstack.generate.world;

import inkstack.generate.GeneratorPalette;
import inkstack.generate.MaterialRamp;
import inkstack.raster.IndexedImage;
import java.util.List;

/**
 * A small image in two materials, defined as text. From dark to light, {@code = - o + *} are the shades of the primary
 * ramp and {@code 1 2 3 4 5} those of the accent ramp. {@code #} is the outline color and a dot is transparent.
 */
record DecalPattern(List<String> rows) {
    static final char TRANSPARENT_SYMBOL = '.';
    private static final String PRIMARY_SYMBOLS = "=-o+*";

    /** Parses rows separated by spaces. */
    static DecalPattern of(String rows) {
        return new DecalPattern(List.of(rows.split(" ", -1)));
    }

    /** Returns the symbol of the primary ramp's shade at {@code shadeOffset} from its base. */
    static char toSymbol(int shadeOffset) {
        return PRIMARY_SYMBOLS.charAt(Math.clamp(shadeOffset, -2, 2) + 2);
    }

    static boolean isAccent(char symbol) {
        return Character.isDigit(symbol);
    }

    static int getShadeOffset(char symbol) {
        return isAccent(symbol) ? symbol - '3' : PRIMARY_SYMBOLS.indexOf(symbol) - 2;
    }

    int getWidth() {
        return rows.getFirst().length();
    }

    int getHeight() {
        return rows.size();
    }

    char getSymbol(int x, int y) {
        return rows.get(y).charAt(x);
    }

    IndexedImage toImage(GeneratorPalette palette, MaterialRamp primary, MaterialRamp accent) {
        return GeneratedSpriteFactory.createImage(
                getWidth(), getHeight(), palette.getTransparentIndex(), (x, y) -> switch (getSymbol(x, y)) {
                    case TRANSPARENT_SYMBOL -> palette.getTransparentIndex();
                    case '#' -> palette.getOutlineIndex();
                    default -> (isAccent(getSymbol(x, y)) ? accent : primary).getIndex(getShadeOffset(getSymbol(x, y)));
                });
    }
}
