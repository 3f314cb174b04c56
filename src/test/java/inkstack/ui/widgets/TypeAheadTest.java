package inkstack.ui.widgets;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests {@link TypeAhead}. */
class TypeAheadTest {
    private static final List<String> LABELS = List.of("None", "GameMaker", "Godot", "Tiled", "Variant: Dusk");

    private final TypeAhead typeAhead = new TypeAhead();
    private int selectedIndex;
    private long timeMillis;

    private String typeLetters(String letters) {
        timeMillis += TypeAhead.TIMEOUT_MILLIS;
        for (int i = 0; i < letters.length(); i++) {
            int matchIndex = typeAhead.findMatch(LABELS, selectedIndex, letters.charAt(i), timeMillis);
            selectedIndex = matchIndex < 0 ? selectedIndex : matchIndex;
        }
        return LABELS.get(selectedIndex);
    }

    @Test
    void selectsOptionByTypedPrefix() {
        assertThat(typeLetters("Godot")).isEqualTo("Godot");
        assertThat(typeLetters("t")).isEqualTo("Tiled");
        assertThat(typeLetters("dusk")).isEqualTo("Variant: Dusk");
    }

    @Test
    void repeatedLetterCyclesThroughMatches() {
        assertThat(typeLetters("gg")).isEqualTo("Godot");
        assertThat(typeLetters("g")).isEqualTo("GameMaker");
    }
}
