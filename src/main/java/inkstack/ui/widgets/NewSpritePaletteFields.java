package inkstack.ui.widgets;

import inkstack.color.Argb;
import inkstack.color.BuiltInPalettes;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteLibrary;
import java.util.ArrayList;
import java.util.List;

/** The palette rows of a dialog that creates a document. They default to the palette last selected. */
public final class NewSpritePaletteFields {

    private static final String DEFAULT_PALETTE_NAME = "endesga-32";

    private final List<NamedPalette> palettes;
    private final ObservableProperty<NamedPalette> selectedPalette;
    private final ImagePreviewPanel swatchPreview = new ImagePreviewPanel(330, 88);

    public NewSpritePaletteFields(Editor editor) {
        palettes = listPalettes(editor);
        ObservableProperty<String> paletteName =
                editor.getPreferences().createStringProperty("new.palette", DEFAULT_PALETTE_NAME);

        selectedPalette = new ObservableProperty<>(palettes.stream()
                .filter(option -> option.name().equals(paletteName.get()))
                .findFirst()
                .orElseGet(() -> BuiltInPalettes.find(DEFAULT_PALETTE_NAME).orElseThrow()));
        selectedPalette.bind(option -> {
            swatchPreview.setImage(PixelArtGraphics.createPaletteImage(option.palette()));
            paletteName.set(option.name());
        });
    }

    /** Returns the active sprite's palette, if there is one, and those of the library. */
    public static List<NamedPalette> listPalettes(Editor editor) {
        List<NamedPalette> result =
                new ArrayList<>(new PaletteLibrary(editor).loadPalettes().palettes());
        if (editor.hasDocument()) {
            result.addFirst(
                    new NamedPalette("Current palette", "", editor.getSprite().palette()));
        }
        return result;
    }

    public FormBuilder addTo(FormBuilder form) {
        return form.addRow("Palette", Widgets.createComboBox("Palette", selectedPalette, palettes, NamedPalette::name))
                .addRow("", swatchPreview);
    }

    /**
     * Creates an empty sprite with the selected palette. A missing transparent entry is appended, so that the palette
     * keeps its indices and all its colors stay usable.
     */
    public Sprite createBlankSprite(int width, int height) {
        Palette basePalette = selectedPalette.get().palette();
        Palette palette = basePalette.findFirstTransparentIndex() >= 0 || basePalette.size() == Palette.MAX_SIZE
                ? basePalette
                : basePalette.append(Argb.TRANSPARENT);
        return Sprite.createBlank(width, height, palette, Math.max(0, palette.findFirstTransparentIndex()));
    }
}
