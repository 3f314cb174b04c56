package inkstack.editor;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.util.Keyed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EnumPreferenceTest {
    /** The Java names differ from the keys, as after a rename. */
    private enum Fill implements Keyed {
        LIGHT,
        DARK;

        @Override
        public String getKey() {
            return this == LIGHT ? "lightest-color" : "darkest-color";
        }
    }

    @Test
    void readsAndWritesKeysInTheFormOfRelease100(@TempDir Path directory) throws IOException {
        Path file = Files.writeString(directory.resolve("preferences"), "new.background=DARKEST_COLOR\n");
        UserPreferences preferences = new UserPreferences(file);
        ObservableProperty<Fill> fill = preferences.createEnumProperty("new.background", Fill.LIGHT);
        assertThat(fill.get()).isEqualTo(Fill.DARK);

        fill.set(Fill.LIGHT);
        preferences.save();
        assertThat(Files.readAllLines(file)).contains("new.background=LIGHTEST_COLOR");
    }
}
