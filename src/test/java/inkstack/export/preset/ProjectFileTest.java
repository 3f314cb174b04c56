package inkstack.export.preset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProjectFileTest {
    private static final String TEXT = """
            {
              "version": 1,
              "team": {"lead":"Ada"},
              "exports": [
                {
                  "name": "Atlas",
                  "inputs": ["art/**.png", "ui/*.{png,gif}"],
                  "output": "build/atlas.png",
                  "as": "sheet",
                  "outfit": "Knight",
                  "scale": 2,
                  "note": [1,2],
                  "options": {
                    "layout": "packed",
                    "trim": true,
                    "spacing": 1
                  }
                }
              ]
            }
            """;

    @Test
    void retainsTextAndUnknownFields() {
        assertThat(ProjectFile.parse(TEXT).format()).isEqualTo(TEXT);
    }

    @Test
    void readsEditorVariationsAndOptionsAsText() {
        String text = "\uFEFF// comment\n" + TEXT.replace("true", "\"TRUE\"").replace("\n  ]", ",\n  ]");
        assertThat(ProjectFile.parse(text.replace("\n", "\r\n")).format()).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1   | "version": 2  | line 2: field "version"
            "sheet"        | "shet"        | line 9: unknown export type
            "packed"       | "packd"       | line 14: invalid layout
            "trim"         | "trimm"       | line 15: unknown option
            "scale": 2     | "scale": 0    | line 11: field "scale"
            "output"       | "ouput"       | line 5: field "output" is missing
            {png,gif}      | {png          | line 7: invalid input
            atlas.png      | {nmae}.png    | line 8:
            "Atlas",       | "Atlas"       | at line 7
            '    "trim"'   | '\\n<<<<<<< HEAD' | merge conflict at line 16
            """)
    void reportsLineOfError(String original, String replacement, String expectedMessage) {
        String text = TEXT.replace(original, replacement.replace("\\n", "\n"));
        assertThatThrownBy(() -> ProjectFile.parse(text)).hasMessageContaining(expectedMessage);
    }

    @Test
    void writeRetainsComments(@TempDir Path directory) throws IOException {
        String text = "// Team exports\n" + TEXT.replace("\"scale\": 2,", "\"scale\": 2, // for HD");
        Path file = Files.writeString(directory.resolve(ProjectFile.FILE_NAME), text);
        ProjectFile.parse(TEXT.replace("Atlas", "Cast")).write(file, ProjectFile.read(file));
        assertThat(Files.readString(file)).isEqualTo(text.replace("Atlas", "Cast"));
    }
}
