package inkstack.cli;

import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonWriter;
import inkstack.raster.Rect;
import inkstack.style.Severity;
import inkstack.style.StyleFinding;
import inkstack.util.TextFormatting;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Streams findings as text lines or as one JSON array, and counts them. */
final class FindingPrinter {
    /** The length of a long finding, in characters. */
    private static final int FINDING_LENGTH = 256;

    /** The text of consecutive findings. In JSON, it has no brackets. */
    record FormattedFindings(String text, int errorCount, int adviceCount) {}

    private final PrintWriter out;
    private final boolean json;
    private int errorCount;
    private int adviceCount;

    FindingPrinter(PrintWriter out, boolean json) {
        this.out = out;
        this.json = json;
    }

    /** Thread-safe, since a large sprite can have half a million findings. */
    FormattedFindings format(Path file, List<StyleFinding> findings) {
        StringBuilder text = new StringBuilder(findings.size() * FINDING_LENGTH);
        if (json) {
            try {
                appendJson(text, file, findings);
            } catch (IOException exception) {
                throw new UncheckedIOException(exception);
            }
        } else {
            findings.forEach(finding -> appendText(text, file, finding));
        }
        int newErrorCount = (int) findings.stream()
                .filter(finding -> finding.getSeverity() == Severity.ERROR)
                .count();
        return new FormattedFindings(text.toString(), newErrorCount, findings.size() - newErrorCount);
    }

    void print(FormattedFindings findings) {
        if (json && !findings.text().isEmpty()) {
            out.print(errorCount + adviceCount == 0 ? "[\n" : ",\n");
        }
        out.print(findings.text());
        errorCount += findings.errorCount();
        adviceCount += findings.adviceCount();
    }

    /** Closes the JSON array, in JSON mode. */
    void finish() {
        if (json) {
            out.print(errorCount + adviceCount == 0 ? "[]\n" : "\n]\n");
        }
    }

    boolean hasErrors() {
        return errorCount > 0;
    }

    String formatTotals() {
        return TextFormatting.formatCount(errorCount, "error") + ", " + TextFormatting.formatCount(adviceCount, "piece")
                + " of advice";
    }

    /** Writes the keys directly, since a JSON writer would escape them and the file name again for each finding. */
    private static void appendJson(StringBuilder text, Path file, List<StyleFinding> findings) throws IOException {
        StringWriter quotedMessage = new StringWriter();
        JsonWriter stringWriter = new JsonWriter(quotedMessage);
        // Allows a sequence of top-level values.
        stringWriter.setStrictness(Strictness.LENIENT);
        String start = " {\"file\":" + new JsonPrimitive(file.toString()) + ",\"rule\":\"";
        for (StyleFinding finding : findings) {
            Rect bounds = finding.getBounds();
            text.append(text.isEmpty() ? "" : ",\n")
                    .append(start)
                    .append(finding.rule().getKey());
            text.append("\",\"severity\":\"").append(finding.getSeverity().getKey());
            text.append("\",\"frame\":").append(finding.frame());
            text.append(",\"x\":").append(bounds.x());
            text.append(",\"y\":").append(bounds.y());
            text.append(",\"width\":").append(bounds.width());
            text.append(",\"height\":").append(bounds.height());
            quotedMessage.getBuffer().setLength(0);
            stringWriter.value(finding.getMessage());
            text.append(",\"message\":").append(quotedMessage.getBuffer()).append('}');
        }
    }

    private static void appendText(StringBuilder text, Path file, StyleFinding finding) {
        Rect bounds = finding.getBounds();
        text.append(file).append(": frame ").append(finding.frame());
        text.append(" at ").append(bounds.x()).append(',').append(bounds.y());
        text.append(": ").append(finding.getSeverity()).append(": ").append(finding.getMessage());
        text.append(" [").append(finding.rule().getKey()).append(']').append(System.lineSeparator());
    }
}
