package inkstack.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SpriteSettingsTest {
    record Lamp(int watts, String color) {}

    private static final SettingKey<Lamp> LAMP = new SettingKey<>("lamp", Lamp.class, new Lamp(40, "white"));

    @Test
    void missingFieldsUseDefaultValues() {
        assertThat(SpriteSettings.fromJsonMap(Map.of("lamp", "{\"watts\":60,\"color\":null}"))
                        .get(LAMP))
                .isEqualTo(new Lamp(60, "white"));
    }

    @Test
    void unreadableValueIsReportedOnceAndSurvivesAnUpdate() {
        var settings = SpriteSettings.fromJsonMap(Map.of("lamp", "{\"watts\":\"many\"}", "future", "[1]"));
        List<String> errors = new ArrayList<>();

        assertThat(settings.get(LAMP)).isEqualTo(new Lamp(40, "white"));
        settings.onReadError(errors::add);

        assertThat(settings.withValue(LAMP, new Lamp(5, "red")).getJsonByName())
                .isEqualTo(Map.of(
                        "future", "[1]",
                        "lamp", "{\"watts\":5,\"color\":\"red\"}",
                        "lamp.unreadable", "{\"watts\":\"many\"}"));
        assertThat(errors).singleElement().asString().contains("“lamp”", "many");
    }

    @Test
    void unknownEnumValueIsAnErrorAndNotNull() {
        record Floor(TileLayout layout) {}
        var setting = new SettingKey<>("floor", Floor.class, new Floor(TileLayout.SQUARE));
        var settings = SpriteSettings.fromJsonMap(Map.of("floor", "{\"layout\":\"HEXAGONAL\"}"));
        List<String> errors = new ArrayList<>();
        settings.onReadError(errors::add);

        assertThat(settings.get(setting).layout()).isEqualTo(TileLayout.SQUARE);
        assertThat(errors).singleElement().asString().contains("HEXAGONAL");
    }

    @Test
    void unknownFieldSurvivesAnUpdate() {
        var settings = SpriteSettings.fromJsonMap(Map.of("lamp", "{\"watts\":60,\"flicker\":true}"));

        assertThat(settings.withValue(LAMP, new Lamp(40, "white")).getJsonByName())
                .containsEntry("lamp", "{\"watts\":40,\"color\":\"white\",\"flicker\":true}");
    }
}
