package inkstack.util;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class JsonCommentsTest {
    @Test
    void commentsFollowReorderedEditedAndRemovedElements() {
        String source = """
                \uFEFF// Header
                {
                  url: 'http://a/#b', # link
                  "nodes": [
                    // The hero
                    {"name": "hero", "x": 1},
                    {"type": "box", "y": 2, "z": 3}, /* crate */
                    // Removed
                    {"name": "tree"},
                  ]
                }
                // Footer
                """;
        String target = """
                {
                  "url": "http://a/#b",
                  "nodes": [
                    {"type": "box", "y": 2, "z": 4},
                    {"name": "hero", "x": 5}
                  ]
                }
                """;
        String expected = """
                // Header
                {
                  "url": "http://a/#b", # link
                  "nodes": [
                    {"type": "box", "y": 2, "z": 4}, /* crate */
                    // The hero
                    {"name": "hero", "x": 5}
                    // Removed
                  ]
                }
                // Footer
                """;
        assertThat(JsonComments.copyComments(source.replace("\n", "\r\n"), target))
                .isEqualTo(expected);
        assertThat(JsonComments.copyComments(expected, target)).isEqualTo(expected);
    }

    @Test
    void commentsBetweenAnyTokensAreRetainedWithoutChangingValues() {
        String[] tokens = "{ 'a' : [ 1 , { 'id' : 2 , 'b' : [ ] } , '//' ] , 'c' : { 'd' : 3 } }".split(" ", -1);
        List<String> targets = List.of(
                "{\"a\": [1, {\"id\": 2, \"b\": []}, \"//\"], \"c\": {\"d\": 3}}\n",
                "{\n  \"c\": 1,\n  \"a\": [\n    {\"id\": 2}\n  ]\n}\n",
                "{}");
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            StringBuilder source = new StringBuilder();
            // A truncated source is invalid JSON.
            int tokenCount = trial % 3 == 0 ? random.nextInt(tokens.length) : tokens.length;
            for (int index = 0; index < tokenCount; index++) {
                source.append(tokens[index])
                        .append(List.of(" ", " ", "\n", " // <%d>\n", "\n# <%d>\n", "/* <%d>\n*/")
                                .get(random.nextInt(6))
                                .formatted(index));
            }
            for (String target : targets) {
                String result = JsonComments.copyComments(source.toString(), target);
                assertThat(JsonTextParser.parse(result, IllegalArgumentException::new))
                        .as(result)
                        .isEqualTo(JsonParser.parseString(target));
                for (int index = 0; index < tokenCount; index++) {
                    if (source.indexOf("<" + index + ">") >= 0) {
                        assertThat(result).containsOnlyOnce("<" + index + ">");
                    }
                }
            }
        }
    }
}
