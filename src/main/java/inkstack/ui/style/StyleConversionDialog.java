package inkstack.ui.style;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.style.StyleProfile;
import inkstack.style.convert.StyleConverter;
import inkstack.ui.widgets.FormBuilder;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Converts a copy of the document to a style profile, with a preview of the result. */
final class StyleConversionDialog {
    private static final int PREVIEW_SIZE = 1024;

    private final Workbench workbench;
    private final EditorDocument document;
    private final Sprite source;
    private final int frame;
    private final List<StyleProfile> profiles;
    private final ObservableProperty<StyleProfile> profile;
    private final ObservableProperty<StyleConverter.OversizeMode> oversizeMode =
            new ObservableProperty<>(StyleConverter.OversizeMode.SHRINK);
    private final ImagePreviewPanel resultPreview = new ImagePreviewPanel(328, 300);
    private final JTextArea summaryArea = Widgets.withName(Widgets.createParagraph(""), "Summary");
    private final CoalescingExecutor worker;
    /** The conversion that the preview should show. Any other running conversion is canceled. */
    private volatile @Nullable StyleConverter requestedConverter;

    StyleConversionDialog(
            Workbench workbench,
            EditorDocument document,
            List<StyleProfile> profiles,
            Optional<StyleProfile> documentProfile) {
        this.workbench = workbench;
        this.document = document;
        Editor editor = workbench.getEditor();
        source = document.getSprite();
        frame = editor.getDisplayedFrame();
        this.profiles = profiles;
        profile = new ObservableProperty<>(documentProfile.orElse(profiles.getFirst()));
        worker = editor.createCoalescingExecutor("Convert preview");
    }

    void showDialog() {
        ImagePreviewPanel originalPreview = new ImagePreviewPanel(328, 300);
        originalPreview.setImage(renderThumbnail(source));
        JPanel previewPanel =
                new JPanel(new MigLayout("insets 0, fill, wrap 2", "[grow, fill][grow, fill]", "[][grow, fill]"));
        List.of(
                        Widgets.createMutedLabel("Original"),
                        Widgets.createMutedLabel("Converted"),
                        originalPreview,
                        resultPreview)
                .forEach(previewPanel::add);
        summaryArea.setRows(3);
        profile.bind(_ -> updatePreview());
        oversizeMode.onChange(this::updatePreview);
        FormBuilder form = new FormBuilder()
                .addRow("Style", Widgets.createComboBox("Style", profile, profiles, StyleProfile::getName))
                .addRow("If too large", Widgets.createComboBox("If too large", oversizeMode))
                .addWideRow(previewPanel)
                .addWideRow(summaryArea);
        boolean confirmed = form.showDialog(workbench.getWindow(), "Convert to a Style", "Convert a Copy");
        requestedConverter = null;
        if (confirmed) {
            convertCopy(createConverter());
        }
    }

    private StyleConverter createConverter() {
        return new StyleConverter(profile.get(), oversizeMode.get());
    }

    private void updatePreview() {
        StyleConverter converter = createConverter();
        summaryArea.setText("Converting…");
        requestedConverter = converter;
        worker.submit(
                () -> convertUnlessCanceled(converter),
                optionalResult -> optionalResult
                        .filter(_ -> converter.equals(requestedConverter))
                        .ifPresent(result -> {
                            resultPreview.setImage(renderThumbnail(result.sprite()));
                            summaryArea.setText(formatResult(result));
                        }));
    }

    private Optional<StyleConverter.Result> convertUnlessCanceled(StyleConverter converter) {
        try {
            return Optional.of(converter.convert(source, _ -> {
                if (!converter.equals(requestedConverter)) {
                    throw new CancellationException();
                }
            }));
        } catch (CancellationException exception) {
            return Optional.empty();
        }
    }

    private void convertCopy(StyleConverter converter) {
        Editor editor = workbench.getEditor();
        String name = document.getBaseName() + " (" + converter.profile().getName() + ")";
        editor.getTasks()
                .submitJob(
                        "Converting to " + converter.profile().getName(),
                        progress -> converter.convert(source, progress),
                        result -> {
                            editor.openDocument(new EditorDocument(
                                            name, StyleFeature.withScreen(result.sprite(), converter.profile())))
                                    .markUnsaved();
                            editor.getStatus().showMessage(formatResult(result));
                        });
    }

    private static String formatResult(StyleConverter.Result result) {
        String changes = String.join("; ", result.changes());
        String remainingText = result.remainingErrors().isEmpty()
                ? "All exact rules pass."
                : "Fix manually: " + result.remainingErrors().getFirst().getMessage() + ".";
        return changes.isEmpty() ? remainingText : TextFormatting.capitalize(changes) + ". " + remainingText;
    }

    private BufferedImage renderThumbnail(Sprite sprite) {
        return PixelArtGraphics.createThumbnail(
                Composition.of(sprite, frame), sprite.getFramePalette(frame), sprite.getBounds(), PREVIEW_SIZE);
    }
}
