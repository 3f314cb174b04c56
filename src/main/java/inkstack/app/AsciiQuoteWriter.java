package inkstack.app;

import java.io.IOException;
import java.io.Writer;

/** Writes typographic quotation marks as ASCII ones, which every console encoding has. */
final class AsciiQuoteWriter extends Writer {
    private final Writer target;

    AsciiQuoteWriter(Writer target) {
        this.target = target;
    }

    @Override
    public void write(char[] characters, int offset, int length) throws IOException {
        target.write(new String(characters, offset, length).replace('“', '"').replace('”', '"'));
    }

    @Override
    public void flush() throws IOException {
        target.flush();
    }

    @Override
    public void close() throws IOException {
        target.close();
    }
}
