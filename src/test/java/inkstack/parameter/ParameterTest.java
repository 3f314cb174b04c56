package inkstack.parameter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.InvalidRequestException;
import inkstack.raster.Point;
import inkstack.util.Keyed;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ParameterTest {
    private enum Edge implements Keyed {
        REPEAT,
        CLAMP;

        @Override
        public String getKey() {
            return this == REPEAT ? "wrap-around" : "stretch";
        }
    }

    private static final Parameter<Integer> COUNT = Parameter.ofInteger("count", "Count", 1, 8, 2);
    private static final Parameter<Edge> EDGE = Parameter.ofEnum("edge", "Edge", Edge.CLAMP);
    private static final Parameter<Double> ZOOM = Parameter.ofDecimal("zoom", "Zoom", 0.25, 4, 0.05, 1);

    private static <T> void assertTextForm(Parameter<T> parameter, String input, T value, String formatted) {
        assertThat(parameter.parse(input)).isEqualTo(value);
        assertThat(parameter.format(value)).isEqualTo(formatted);
    }

    @Test
    void parsesAndFormatsEachType() {
        assertTextForm(COUNT, "8", 8, "8");
        assertTextForm(ZOOM, ".50", 0.5, "0.5");
        assertTextForm(EDGE, "Wrap-Around", Edge.REPEAT, "wrap-around");
        assertTextForm(Parameter.ofOnOff("fog", "Fog", false), "ON", true, "on");
        assertTextForm(Parameter.ofColor("sky", "Sky", 0), "#5FCDE4", 0xff5fcde4, "#5fcde4");
        assertTextForm(Parameter.ofColor("sky", "Sky", 0), "#10203040", 0x40102030, "#10203040");
        assertTextForm(Parameter.ofSize("size", "Size", Size.NONE), "16 × 8", new Size(16, 8), "16x8");
        assertTextForm(Parameter.ofVector("at", "At"), "1,2.5,-3", new Vector3(1, 2.5, -3), "[1, 2.5, -3]");
        assertTextForm(
                new Parameter<>("at", "At", new ParameterType.PointType(), Point.ORIGIN),
                "[3, 4]",
                new Point(3, 4),
                "[3, 4]");
    }

    @Test
    void errorsNameKeyValueAndAllowedValues() {
        assertThatThrownBy(() -> COUNT.parse("9"))
                .isInstanceOf(InvalidRequestException.class)
                .hasMessage("invalid count “9”; expected an integer from 1 to 8");
        assertThatThrownBy(() -> EDGE.parse("clamp"))
                .hasMessage("invalid edge “clamp”; expected one of wrap-around, stretch");
        assertThatThrownBy(() -> ParameterValues.of(ParameterSchema.of(ZOOM)).with(ZOOM, Double.NaN))
                .hasMessage("invalid zoom “NaN”; expected a number from 0.25 to 4");
    }

    @Test
    void cyclicDecimalWrapsFiniteValuesOnly() {
        var heading = new ParameterType.DecimalType(0, 360, 1, true);
        assertThat(heading.tryParse("-90")).isEqualTo(270);
        assertThat(heading.tryParse("720")).isZero();
        assertThat(heading.tryParse("1e999")).isNull();
        assertThat(heading.tryParse("NaN")).isNull();
    }

    @Test
    void invalidStoredTextIsRetainedAndReported() {
        var texts = new ParameterTexts(new TreeMap<>(Map.of("count", "many"))).withClamped(ZOOM, 9);
        assertThat(texts.has(COUNT)).isFalse();
        assertThat(texts.get(COUNT)).isEqualTo(2);
        assertThat(texts.textByKey()).isEqualTo(Map.of("count", "many", "zoom", "4"));
        assertThatThrownBy(() -> texts.validate(List.of(COUNT, ZOOM), "test"))
                .hasMessageStartingWith("invalid count “many”");
        assertThatThrownBy(() -> texts.validate(List.of(EDGE, ZOOM), "test"))
                .hasMessage("unknown option “count” for test; expected one of edge, zoom");
    }

    @Test
    void defaultsStaySetUntilRemoved() {
        var texts = ParameterTexts.NONE.with(COUNT, 2).withText(EDGE, "WRAP-AROUND");
        assertThat(texts.has(COUNT)).isTrue();
        assertThat(texts.withoutDefaults(List.of(COUNT, EDGE)).textByKey()).isEqualTo(Map.of("edge", "wrap-around"));
    }
}
