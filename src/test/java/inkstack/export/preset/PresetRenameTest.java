package inkstack.export.preset;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.PaletteVariant;
import inkstack.document.Outfit;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.palette.VariantEdits;
import inkstack.export.ExportSelection;
import inkstack.export.PngExporter;
import inkstack.testing.AsciiImages;
import inkstack.testing.SpriteFixtures;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PresetRenameTest {
    @Test
    void presetsFollowRenamedVariantsAndOutfits() {
        Sprite sprite = SpriteFixtures.createAnimation(AsciiImages.parseImage("1"));
        for (String name : List.of("Blue", "Pale", "Blue+Dark")) {
            sprite = VariantEdits.addVariant(sprite, PaletteVariant.ofName(name));
        }
        var layerIds = Outfits.getVisibleLayerIds(sprite);
        sprite = Outfits.putOutfit(sprite, "", new Outfit("Guard", List.of()), layerIds);
        sprite = ExportPreset.writeAll(
                sprite,
                Stream.of("Blue", "Pale+Blue", "Blue+Dark", "")
                        .map(selector -> ExportPreset.of(new PngExporter())
                                .withSubset(ExportSelection.ALL
                                        .withVariant(selector)
                                        .withOutfit(selector.isEmpty() ? "" : "Guard")))
                        .toList());

        sprite = VariantEdits.renameVariant(sprite, "Blue", "A+B");
        sprite = Outfits.putOutfit(sprite, "Guard", new Outfit("Knight", List.of()), layerIds);
        sprite = Outfits.putOutfit(sprite, "", new Outfit("Monk", List.of()), layerIds);

        assertThat(ExportPreset.readAll(sprite))
                .extracting(preset ->
                        preset.subset().variant() + "/" + preset.subset().outfit())
                .containsExactly("A+B/Knight", "Pale+A\\+B/Knight", "Blue+Dark/Knight", "/");
    }
}
