package inkstack.ui.style;

import inkstack.color.Argb;
import inkstack.color.NearestColorSearch;
import inkstack.color.OkLab;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.raster.Rect;
import inkstack.raster.RectFormatting;
import inkstack.style.ProfileSchema;
import inkstack.style.StyleProfile;
import inkstack.style.convert.StyledSpriteFactory;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.JTextArea;

/** Creates a document with a style profile's size, palette, grid and preview screen. */
final class NewFromStyleDialog {

    private NewFromStyleDialog() {}

    static void showDialog(Workbench workbench, List<StyleProfile> profiles) {
        ObservableProperty<StyleProfile> profile = new ObservableProperty<>(profiles.getFirst());
        ObservableProperty<Integer> width = new ObservableProperty<>(1);
        ObservableProperty<Integer> height = new ObservableProperty<>(1);
        JTextArea description = Widgets.createParagraph("");
        description.setRows(2);
        ImagePreviewPanel swatchPreview = new ImagePreviewPanel(360, 88);
        JLabel detailsLabel = Widgets.createMutedLabel("");
        profile.bind(selectedProfile -> {
            width.set(selectedProfile.get(ProfileSchema.CANVAS).width());
            height.set(selectedProfile.get(ProfileSchema.CANVAS).height());
            description.setText(selectedProfile.get(ProfileSchema.DESCRIPTION));
            swatchPreview.setImage(
                    PixelArtGraphics.createPaletteImage(StyledSpriteFactory.createPalette(selectedProfile)));
            detailsLabel.setText("Grid " + RectFormatting.formatSize(selectedProfile.get(ProfileSchema.GRID))
                    + ", preview screen " + RectFormatting.formatSize(selectedProfile.get(ProfileSchema.SCREEN)));
        });
        FormBuilder form = new FormBuilder()
                .addRow("Style", Widgets.createComboBox("Style", profile, profiles, StyleProfile::getName))
                .addWideRow(description)
                .addWideRow(swatchPreview)
                .addSizeRow("Size", width, height)
                .addWideRow(detailsLabel);
        if (form.showDialog(workbench.getWindow(), "New from a Style", "Create")) {
            Editor editor = workbench.getEditor();
            Sprite sprite = StyleFeature.withScreen(
                    StyledSpriteFactory.createBlankSprite(profile.get(), width.get(), height.get()), profile.get());
            editor.openDocument(new EditorDocument(profile.get().getName(), sprite));
            // Sets a foreground color that contrasts with the background, and a background color with which the eraser
            // restores it.
            int backgroundIndex =
                    Composition.of(sprite, 0).renderIndexed(Rect.ofSize(1, 1)).get(0, 0);
            boolean isDarkBackground = backgroundIndex == sprite.transparentIndex()
                    || OkLab.of(sprite.palette().get(backgroundIndex)).l() < 0.5;
            editor.getBackground().set(backgroundIndex);
            editor.getForeground()
                    .set(new NearestColorSearch(StyledSpriteFactory.createPalette(profile.get()), -1)
                            .findNearestIndex(isDarkBackground ? Argb.WHITE : Argb.BLACK));
        }
    }
}
