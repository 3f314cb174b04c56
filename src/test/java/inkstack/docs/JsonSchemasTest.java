package inkstack.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;

class JsonSchemasTest {
    @Test
    void shippedSchemasMatchReaders() {
        JsonSchemas.generateSchemas()
                .forEach((name, text) -> assertThat(JsonSchemas.DIRECTORY.resolve(name))
                        .content(StandardCharsets.UTF_8)
                        .withFailMessage("%s is out of date; run inkstack.docs.JsonSchemas", name)
                        .isEqualToNormalizingNewlines(text));
    }
}
