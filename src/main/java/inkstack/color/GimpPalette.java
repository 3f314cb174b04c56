package inkstack.color;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * GIMP's {@code .gpl} text. Alpha is written as a {@code # Alpha: N} comment before its color, which other programs skip.
 * Aseprite's alpha column under {@code Channels: RGBA} is only read, since GIMP takes that header for a black entry.
 */
public final class GimpPalette {
    /** The first line of every file. */
    public static final String SIGNATURE = "GIMP Palette";

    private static final Pattern ALPHA_COMMENT = Pattern.compile("(?i)#\\s*Alpha:\\s*(25[0-5]|2[0-4]\\d|1?\\d?\\d)");

    private static final Pattern COMMENT_PREFIX = Pattern.compile("^#\\s*");
    private static final Pattern HEADER_NAME = Pattern.compile("[A-Za-z][A-Za-z ]*");
    private static final Pattern WHITESPACE = Pattern.compile("\\s+");
    private static final Pattern CHANNEL = Pattern.compile("\\d{1,3}");

    private GimpPalette() {}

    /**
     * Parses the lines of a file.
     *
     * @throws IllegalArgumentException if a line is not a header, a comment or a color; the message gives the line
     *     number
     */
    public static ColorList parse(List<String> lines) {
        Map<String, String> headers = new HashMap<>();
        List<Integer> colors = new ArrayList<>();
        List<String> names = new ArrayList<>();
        int nextAlpha = -1;
        for (int lineNumber = 1; lineNumber <= lines.size(); lineNumber++) {
            String line = lines.get(lineNumber - 1).strip();
            String[] header = COMMENT_PREFIX.matcher(line).replaceFirst("").split(":", 2);
            Matcher alphaComment = ALPHA_COMMENT.matcher(line);
            if (alphaComment.matches()) {
                nextAlpha = Integer.parseInt(alphaComment.group(1));
            } else if (header.length == 2 && HEADER_NAME.matcher(header[0]).matches()) {
                headers.putIfAbsent(header[0].strip().toLowerCase(Locale.ROOT), header[1].strip());
            } else if (!line.isEmpty() && !line.startsWith("#") && !line.equalsIgnoreCase(SIGNATURE)) {
                int channelCount = headers.getOrDefault("channels", "").equalsIgnoreCase("RGBA") ? 4 : 3;
                String[] tokens = WHITESPACE.split(line, channelCount + 1);
                int color = parseColor(tokens, channelCount, lineNumber);
                colors.add(nextAlpha < 0 ? color : Argb.withAlpha(color, nextAlpha));
                nextAlpha = -1;
                names.add(
                        tokens.length > channelCount && !tokens[channelCount].equals("Untitled")
                                ? tokens[channelCount]
                                : "");
            }
        }
        return new ColorList(
                headers.getOrDefault("name", headers.getOrDefault("palette name", "")),
                headers.getOrDefault("author", ""),
                colors,
                names);
    }

    /**
     * Parses an ARGB color from the leading decimal tokens of a line.
     *
     * @param channelCount 3 for RGB or 4 for RGBA
     * @param lineNumber the 1-based line number, for the error message
     * @throws IllegalArgumentException if a token is missing or is not from 0 to 255
     */
    public static int parseColor(String[] tokens, int channelCount, int lineNumber) {
        int[] values = {0, 0, 0, 255};
        for (int channel = 0; channel < channelCount; channel++) {
            if (channel >= tokens.length
                    || !CHANNEL.matcher(tokens[channel]).matches()
                    || Integer.parseInt(tokens[channel]) > 255) {
                throw new IllegalArgumentException(
                        "line " + lineNumber + ": expected " + channelCount + " numbers from 0 to 255");
            }
            values[channel] = Integer.parseInt(tokens[channel]);
        }
        return Argb.of(values[0], values[1], values[2], values[3]);
    }

    /** Returns the text of a {@code .gpl} file.  */
    public static String format(NamedPalette namedPalette) {
        Palette palette = namedPalette.palette();
        StringBuilder text = new StringBuilder(SIGNATURE + "\nName: " + toSingleLine(namedPalette.name()) + "\n");
        text.append(
                namedPalette.author().isEmpty() ? "#\n" : "# Author: " + toSingleLine(namedPalette.author()) + "\n");
        for (int index = 0; index < palette.size(); index++) {
            int color = palette.get(index);
            if (!Argb.isOpaque(color)) {
                text.append("# Alpha: ").append(Argb.alpha(color)).append('\n');
            }
            text.append(
                    String.format(Locale.ROOT, "%3d %3d %3d", Argb.red(color), Argb.green(color), Argb.blue(color)));
            text.append('\t')
                    .append(palette.getName(index).isBlank() ? "Untitled" : toSingleLine(palette.getName(index)))
                    .append('\n');
        }
        return text.toString();
    }

    private static String toSingleLine(String text) {
        return text.replaceAll("\\R", " ");
    }
}
