package inkstack.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.parameter.Parameter;
import inkstack.parameter.Vector3;
import inkstack.raster.Rect;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.SourceProperties;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FieldTextCodecTest {
    static Stream<Arguments> listCases() {
        return Stream.of(
                Arguments.of(SourceProperties.RECT, new Rect(0, 16, 32, 8), "0, 16, 32, 8"),
                Arguments.of(SourceProperties.FRAME_TAGS, List.of("walk-down", "say \"hi\""), "walk-down, say \"hi\""),
                Arguments.of(SourceProperties.FRAME_TAGS, List.of(), ""),
                Arguments.of(SourceProperties.FRAME_TAGS, List.of("up, left"), "[\"up, left\"]"),
                Arguments.of(
                        NodeProperties.POINTS, List.of(Vector3.ZERO, new Vector3(4, 0, -1.5)), "0, 0, 0; 4, 0, -1.5"));
    }

    @ParameterizedTest
    @MethodSource("listCases")
    <T> void convertsInBothDirections(Parameter<T> parameter, T value, String expectedText) {
        assertThat(FieldTextCodec.toFieldText(parameter.type(), parameter.format(value)))
                .isEqualTo(expectedText);
        assertThat(parameter.type().tryParse(FieldTextCodec.toValueText(parameter.type(), expectedText)))
                .isEqualTo(value);
    }
}
