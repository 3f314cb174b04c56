package inkstack.io.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.ColorAdjustment;
import inkstack.color.ColorCycle;
import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.color.RampParameters;
import inkstack.document.InvalidRequestException;
import inkstack.document.palette.SharedPalette;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedPaletteFileTest {
    private static final String TEXT = """
            {
              "version": 1,
              "colors": [
                {"id": 7, "color": "#be4a2f", "name": "a \\"b\\"", "note": [1]},
                {"id": 3, "color": "#d7764380"}
              ],
              "ramps": [
                {"name": "cloth", "colors": [7, 3], "shape": {"base": "#be4a2f", "darkest": 0.2, "lightest": 0.9, "easing": 0, "chromaArc": 0.5, "hueShift": 10}, "owner": "Ann"}
              ],
              "variants": [
                {"name": "Blue", "colors": {"3": "#000080", "7": "#4040ff"}, "tint": {"kind": "fade", "amount": 0.5, "color": "#ffffff"}}
              ],
              "cycles": [
                {"name": "water", "colors": [3, 7], "stepMillis": 80, "reverse": true}
              ],
              "studio": {"x":1}
            }
            """;

    @Test
    void readsEveryField() {
        SharedPalette palette =
                SharedPaletteFile.parse("\ufeff" + TEXT.replace("\n", "\r\n")).getPalette();
        assertThat(palette.entries())
                .containsExactly(
                        new SharedPalette.Entry(7, 0xffbe4a2f, "a \"b\""), new SharedPalette.Entry(3, 0x80d77643, ""));
        assertThat(palette.scheme().ramps())
                .containsExactly(
                        new Ramp("cloth", List.of(7, 3), new RampParameters(0xffbe4a2f, 2, 0.2, 0.9, 0, 0.5, 10)));
        assertThat(palette.scheme().variants())
                .containsExactly(PaletteVariant.ofName("Blue")
                        .withColor(3, 0xff000080)
                        .withColor(7, 0xff4040ff)
                        .withTint(new ColorAdjustment(ColorAdjustment.Kind.FADE, 0.5, 0xffffffff)));
        assertThat(palette.scheme().cycles()).containsExactly(new ColorCycle("water", List.of(3, 7), 80, true));
    }

    @Test
    void editChangesOnlyItsLineAndRetainsUnknownFields() {
        SharedPaletteFile file = SharedPaletteFile.parse(TEXT);
        String editedText =
                TEXT.replace("\"color\": \"#be4a2f\"", "\"color\": \"#123456\"").replace("cloth", "shirt");
        assertThat(file.withPalette(SharedPaletteFile.parse(editedText).getPalette())
                        .format())
                .isEqualTo(editedText);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "version": 1       | "version": 2       | line 2: field "version" is 2; expected 1
            d7764380           | d776               | line 5: field "colors[1].color" is "#d776"
            "id": 3            | "id": 7            | line 5: field "colors[1].id" is 7; expected a value that no other
            "id": 3            | "idd": 3           | line 5: field "colors[1].id" is missing
            [7, 3]             | [7, 4]             | line 8: field "ramps[0].colors[1]" refers to id 4
            "3": "#000080"     | "x": "#000080"     | line 11: field "variants[0].colors" has the key "x"
            "7": "#4040ff"     | "8": "#4040ff"     | line 11: field "variants[0].colors.8" refers to id 8
            [3, 7]             | []                 | line 14: field "cycles[0].colors" has 0 ids
            "stepMillis": 80,  | "stepMillis": 80   | invalid JSON syntax at line 14
            """)
    void reportsErrorWithItsLine(String original, String replacement, String expectedMessage) {
        assertThatThrownBy(() -> SharedPaletteFile.parse(TEXT.replace(original, replacement)))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessageContaining(expectedMessage);
    }

    @Test
    void reportsMergeConflictWithItsLine() {
        String text = TEXT.replace(
                "    {\"id\": 3", "<<<<<<< HEAD\n    {\"id\": 4},\n=======\n>>>>>>> other\n    {\"id\": 3");
        assertThatThrownBy(() -> SharedPaletteFile.parse(text)).hasMessage("unresolved merge conflict at line 5");
    }
}
