package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class TerminalProgressTest {
    private static final String ERASE = "\r" + " ".repeat("writing, 3 s^C".length()) + "\r";

    private final StringWriter terminal = new StringWriter();
    private final TerminalProgress progress = new TerminalProgress(new PrintWriter(terminal));
    private final PrintWriter out = new PrintWriter(progress.wrapWriter(new PrintWriter(new BufferedWriter(terminal))));

    @Test
    void erasesLineBeforeOtherOutput() {
        progress.setStatus("writing");
        progress.refreshLine(3);
        out.print("warning\n");
        progress.refreshLine(4);
        progress.close();
        assertThat(progress.refreshLine(5)).isFalse();
        assertThat(terminal).hasToString("writing, 3 s" + ERASE + "warning\nwriting, 4 s" + ERASE);
    }

    @Test
    void displaysNothingWhileIdleOrAfterUnfinishedLine() {
        progress.refreshLine(1);
        progress.setStatus("writing");
        out.print("[1,");
        progress.refreshLine(2);
        out.flush();
        assertThat(terminal).hasToString("[1,");
    }
}
