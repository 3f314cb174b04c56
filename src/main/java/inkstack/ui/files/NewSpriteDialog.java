package inkstack.ui.files;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.raster.IndexedImage;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.NewSpritePaletteFields;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.Keyed;
import java.util.Arrays;
import java.util.List;
import javax.swing.JComponent;

/** Prompts for a new sprite's size, palette and background. The fields default to the values last used. */
final class NewSpriteDialog {
    private static final List<Integer> PRESET_SIZES = List.of(16, 32, 64, 128);

    /** The fill of a new sprite's background. The constant names are stored in the preferences. */
    private enum BackgroundFill implements Keyed {
        TRANSPARENT("transparent"),
        DARKEST_COLOR("darkest-color"),
        LIGHTEST_COLOR("lightest-color");

        private final String key;

        BackgroundFill(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    private NewSpriteDialog() {}

    static void showDialog(Workbench workbench) {
        Editor editor = workbench.getEditor();
        ObservableProperty<Integer> width = editor.getPreferences().createIntProperty("new.width", 32);
        ObservableProperty<Integer> height = editor.getPreferences().createIntProperty("new.height", 32);
        ObservableProperty<BackgroundFill> backgroundFill =
                editor.getPreferences().createEnumProperty("new.background", BackgroundFill.TRANSPARENT);
        NewSpritePaletteFields paletteFields = new NewSpritePaletteFields(editor);
        JComponent[] sizeButtons = PRESET_SIZES.stream()
                .map(side -> Widgets.createButton(side + "×" + side, () -> {
                    width.set(side);
                    height.set(side);
                }))
                .toArray(JComponent[]::new);
        FormBuilder form = new FormBuilder()
                .addSizeRow("Size", width, height)
                .addRow("", sizeButtons[0], Arrays.copyOfRange(sizeButtons, 1, sizeButtons.length))
                .addRow("Background", Widgets.createComboBox("Background", backgroundFill));
        if (paletteFields.addTo(form).showDialog(workbench.getWindow(), "New Sprite", "Create")) {
            editor.openDocument(new EditorDocument(
                    editor.createUniqueTitle("Sprite"),
                    withBackground(backgroundFill.get(), paletteFields.createBlankSprite(width.get(), height.get()))));
        }
    }

    private static Sprite withBackground(BackgroundFill backgroundFill, Sprite sprite) {
        if (backgroundFill == BackgroundFill.TRANSPARENT) {
            return sprite;
        }
        int fillIndex = new NearestColorSearch(sprite.palette(), -1)
                .findNearestIndex(backgroundFill == BackgroundFill.DARKEST_COLOR ? Argb.BLACK : Argb.WHITE);
        IndexedImage backgroundImage = IndexedImage.createBlank(sprite.width(), sprite.height(), fillIndex)
                .withTransparentIndex(IndexedImage.OPAQUE);
        Layer background =
                Sprite.of(backgroundImage, sprite.palette()).layers().getFirst().withId(sprite.getUnusedLayerId());
        return sprite.withLayers(List.of(background, sprite.layers().getFirst()));
    }
}
