package inkstack.editor.generate;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.document.Sprite;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.Seed;
import inkstack.generate.registry.GeneratorRegistry;
import inkstack.raster.ArgbImage;
import inkstack.style.BuiltInProfiles;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeneratorResultTest {
    private static final Sprite DOCUMENT = GeneratorPalette.ofStyle(null).createSprite(600, 600);

    private static GeneratorResult generateResult(String kind) {
        return GeneratorResult.of(GeneratorRegistry.getByName(kind), Seed.of(1), GeneratorPalette.of(DOCUMENT));
    }

    @Test
    void onlyCompatibleResultsCanBeAddedAsLayers() {
        assertThat(generateResult("ship").findIncompatibility(DOCUMENT)).isEmpty();
        assertThat(generateResult("ship").findIncompatibility(DOCUMENT.withSize(24, 40)))
                .contains("It is larger than the open document.");
        assertThat(generateResult("ship")
                        .findIncompatibility(GeneratorPalette.ofStyle(BuiltInProfiles.get("pico-8"))
                                .createSprite(64, 64)))
                .contains("Its palette differs from the open document's.");
        for (String kind : List.of("tile", "stack", "terrain")) {
            assertThat(generateResult(kind).findIncompatibility(DOCUMENT))
                    .as(kind)
                    .contains("Stacks, tilesets and hidden layers cannot be added as layers.");
        }
    }

    @Test
    void downsamplingAveragesColorsWeightedByAlpha() {
        ArgbImage image = new ArgbImage(4, 1, new int[] {0xff000000, 0xffc86400, 0xffff0000, Argb.TRANSPARENT});
        assertThat(MapDownsampler.downsample(image, 2).getPixels()).containsExactly(0xff643200, 0x80ff0000);
    }
}
