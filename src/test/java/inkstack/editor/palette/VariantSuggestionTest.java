package inkstack.editor.palette;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.PaletteVariant;
import inkstack.color.Ramp;
import inkstack.document.Sprite;
import inkstack.editor.templates.SampleDocument;
import inkstack.operation.palette.VariantGenerator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class VariantSuggestionTest {
    @Test
    void suggestsDistinctColorForEachVariant() {
        Sprite sprite = SampleDocument.WITCH.load();
        Ramp cloth = sprite.colorScheme().ramps().stream()
                .filter(ramp -> ramp.name().equals("Cloth"))
                .findFirst()
                .orElseThrow();
        List<Integer> suggestedColors = new ArrayList<>();
        for (int index = 0; index < 8; index++) {
            int color = VariantGenerator.Kind.NEW_RAMP.getDefaultColor(sprite, cloth);
            suggestedColors.add(color);
            List<PaletteVariant> variants = new ArrayList<>(sprite.colorScheme().variants());
            variants.add(
                    new VariantGenerator(VariantGenerator.Kind.NEW_RAMP, cloth.indices(), 0, color, sprite.palette())
                            .applyTo(PaletteVariant.ofName("Team " + index), sprite));
            sprite = sprite.withColorScheme(sprite.colorScheme().withVariants(variants));
        }
        assertThat(suggestedColors).doesNotHaveDuplicates();
    }
}
