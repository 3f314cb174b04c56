package inkstack.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class JsonTextParserTest {
    @Test
    void reportsLineOfMergeConflict() {
        String text = "{\r\n<<<<<<< HEAD\r\n\"yaw\": 1\r\n=======\r\n\"yaw\": 2\r\n>>>>>>> topic\r\n}";
        assertThatThrownBy(() -> JsonTextParser.parse(text, IllegalArgumentException::new))
                .hasMessage("unresolved merge conflict at line 2");
    }

    @Test
    void acceptsOnlyCommentsAfterRootValue() {
        assertThat(JsonTextParser.parse("[1] // end\n/* of file */", IllegalArgumentException::new))
                .hasToString("[1]");
        assertThatThrownBy(() -> JsonTextParser.parse("[1]\n[2]", IllegalArgumentException::new))
                .hasMessageStartingWith("invalid JSON syntax at line 2");
    }
}
