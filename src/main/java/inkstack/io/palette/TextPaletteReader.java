package inkstack.io.palette;

import inkstack.color.Argb;
import inkstack.color.ColorList;
import inkstack.color.GimpPalette;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Parses text palettes: GIMP, JASC, Paint.NET and plain hex. Throws {@link IllegalArgumentException} on invalid input.
 */
final class TextPaletteReader {
    /** Three or four digits are the short form of CSS, in which each digit is doubled. */
    private static final Pattern HEX_COLOR =
            Pattern.compile("(?:#|0[xX])?(\\p{XDigit}{8}|\\p{XDigit}{6}|\\p{XDigit}{3,4})");

    /** Three or more words between commas: a list with no remark. */
    private static final Pattern COMMA_LIST = Pattern.compile("#?\\w+(?:\\s*,\\s*#?\\w+){2,}+\\s*,?");

    private static final Pattern SEPARATOR = Pattern.compile("[\\s,;]+");
    /**
     * A {@code #} starts a comment, unless a color follows at once, or one word with a digit in it, which was meant as one.
     * Three or four letters before other words, as in "#add more", are a comment unless a letter repeats throughout.
     */
    private static final Pattern COMMENT = Pattern.compile("(?:;|//|#(?!\\p{XDigit}{6}\\b|\\p{XDigit}{8}\\b"
            + "|(?=\\w*\\d)\\w+$|(?=\\w*\\d|(\\w)\\1\\1|\\w+\\s*(?:$|[,;#/]))\\p{XDigit}{3,4}\\b)).*");

    private static final Pattern SIGNATURE = Pattern.compile("(?im)^[\\x80-\\xff\\h]{0,16}(?:GIMP Palette|JASC-PAL)");
    private static final int JASC_HEADER_LINES = 3;

    private final List<String> lines;

    /** {@code content} must be UTF-8. */
    TextPaletteReader(byte[] content) {
        lines = decodeText(content)
                .replace("\ufeff", "")
                .lines()
                .map(String::trim)
                .toList();
    }

    /** Returns whether a line of {@code content} starts with the GIMP or JASC signature. */
    static boolean hasSignature(byte[] content) {
        return SIGNATURE
                .matcher(new String(content, StandardCharsets.ISO_8859_1))
                .find();
    }

    private static String decodeText(byte[] content) {
        try {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(content))
                    .toString();
        } catch (CharacterCodingException _) {
            throw new IllegalArgumentException("its text is not valid UTF-8; save it with the UTF-8 encoding");
        }
    }

    boolean isGimp() {
        return startsWith(GimpPalette.SIGNATURE);
    }

    boolean isJasc() {
        return startsWith("JASC-PAL");
    }

    private boolean startsWith(String signature) {
        return lines.stream().filter(TextPaletteReader::hasContent).limit(1).anyMatch(signature::equalsIgnoreCase);
    }

    private static boolean hasContent(String line) {
        return !line.isEmpty() && !COMMENT.matcher(line).matches();
    }

    ColorList parseGimp() {
        return GimpPalette.parse(lines);
    }

    /** Parses a JASC palette. Lines after the declared color count are ignored unless they are additional colors. */
    ColorList parseJasc() {
        int[] contentLineIndices = IntStream.range(0, lines.size())
                .filter(lineIndex -> hasContent(lines.get(lineIndex)))
                .toArray();
        int countLineIndex = contentLineIndices[Math.min(contentLineIndices.length, JASC_HEADER_LINES) - 1];
        if (contentLineIndices.length < JASC_HEADER_LINES
                || !lines.get(countLineIndex).matches("\\d{1,9}")) {
            throw new IllegalArgumentException(
                    "line " + (countLineIndex + 1) + ": expected the version and then the number of colors");
        }
        int declaredCount = Integer.parseInt(lines.get(countLineIndex));
        List<Integer> colors = new ArrayList<>();
        for (int lineIndex : Arrays.copyOfRange(contentLineIndices, JASC_HEADER_LINES, contentLineIndices.length)) {
            String[] tokens = lines.get(lineIndex).split("\\s+", -1);
            if (colors.size() < declaredCount || lines.get(lineIndex).matches("\\d+\\s+\\d+\\s+\\d+.*")) {
                colors.add(GimpPalette.parseColor(
                        tokens, tokens.length > 3 && tokens[3].matches("\\d+") ? 4 : 3, lineIndex + 1));
            }
        }
        if (colors.size() < declaredCount) {
            throw new IllegalArgumentException("line " + (countLineIndex + 1) + " declares " + declaredCount
                    + " colors, but the file ends after " + colors.size());
        }
        return ColorList.of(colors);
    }

    /**
     * Parses hex colors. Eight digits mean {@code aarrggbb} for Paint.NET, which is detected by its comments or the
     * {@code .txt} extension, and {@code rrggbbaa} otherwise.
     */
    ColorList parseHex(String extension) {
        List<String> hexColors = new ArrayList<>();
        for (int lineIndex = 0; lineIndex < lines.size(); lineIndex++) {
            if (hasContent(lines.get(lineIndex))) {
                hexColors.addAll(parseHexLine(lines.get(lineIndex), lineIndex + 1));
            }
        }
        boolean hasPaintNetComment = lines.stream().anyMatch(line -> line.matches("(?i);.*paint\\.net.*"));
        boolean isAlphaFirst = hasPaintNetComment
                || (!extension.equals("hex")
                        && hexColors.stream().allMatch(color -> color.length() == 8)
                        && (extension.equals("txt") || lines.stream().anyMatch(line -> line.startsWith(";"))));
        return ColorList.of(hexColors.stream()
                .map(color -> Argb.parse(
                        isAlphaFirst && color.length() == 8 ? color.substring(2) + color.substring(0, 2) : color))
                .toList());
    }

    /** Returns the colors of a line, each as 6 or 8 digits. A remark may follow them. */
    private static List<String> parseHexLine(String line, int lineNumber) {
        List<String> tokens = SEPARATOR.splitAsStream(line).toList();
        List<String> colors = new ArrayList<>();
        // Without "#", "255, 128, 100" is a decimal color, and "bed" after a space is a remark.
        boolean allowsBareShortForm = tokens.size() == 1
                || (line.contains(",")
                        && !line.matches("\\d{1,3}(?:[\\s,;]+\\d{1,3})+\\W*")
                        && tokens.stream().allMatch(HEX_COLOR.asMatchPredicate()));
        for (String word : tokens) {
            Matcher color = HEX_COLOR.matcher(word);
            if (!color.matches() || (word.length() <= 4 && !word.startsWith("#") && !allowsBareShortForm)) {
                if (COMMA_LIST.matcher(line).matches()) {
                    throw new IllegalArgumentException("line " + lineNumber + ": “" + word + "” is not a hex color");
                }
                break;
            }
            String hexColors = color.group(1);
            colors.add(hexColors.length() < 6 ? hexColors.replaceAll("\\p{XDigit}", "$0$0") : hexColors);
        }
        if (colors.isEmpty()) {
            throw new IllegalArgumentException(
                    "line " + lineNumber + ": expected a color such as #f80, ff8800 or ff8800ff");
        }
        return colors;
    }
}
