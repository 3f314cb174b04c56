package inkstack.ui.tools;

import inkstack.document.palette.PastePaletteMapper;
import inkstack.editor.tools.ClipboardContent;
import inkstack.operation.DocumentSnapshot;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Prompts for how to handle pasted colors that are not in the palette, with a preview of both results. */
final class PasteDialog {
    private static final int PREVIEW_WIDTH = 220;
    private static final int PREVIEW_HEIGHT = 180;

    /** One result of pasting, and its preview image. */
    record PasteOption(
            ClipboardContent.Remapped mappedContent,
            @Nullable BufferedImage previewImage) {}

    private PasteDialog() {}

    /**
     * Returns the result of matching the colors and, only if some are missing, of appending them. May be called on any
     * thread.
     */
    static List<PasteOption> computeOptions(ClipboardContent content, DocumentSnapshot snapshot) {
        ClipboardContent.Remapped matched = content.remapFor(snapshot, PastePaletteMapper.Mode.MATCH);
        if (matched.missingColorCount() == 0) {
            return List.of(new PasteOption(matched, null));
        }
        return Stream.of(matched, content.remapFor(snapshot, PastePaletteMapper.Mode.APPEND))
                .map(mappedContent -> new PasteOption(
                        mappedContent,
                        PixelArtGraphics.toBufferedImage(new ClipboardContent(
                                        mappedContent.maskedImage(),
                                        mappedContent.sprite().getFramePalette(snapshot.frame()))
                                .toArgbImage())))
                .toList();
    }

    /** Returns the selected result, or empty if the user cancels. Shows no dialog if there is only one option. */
    static Optional<ClipboardContent.Remapped> chooseOption(Workbench workbench, List<PasteOption> options) {
        ClipboardContent.Remapped matched = options.getFirst().mappedContent();
        if (options.size() == 1) {
            return Optional.of(matched);
        }
        JPanel panel = new JPanel(new MigLayout("insets 0, wrap 2, gap 12 6", "[center, sg][center, sg]"));
        panel.add(
                new JLabel("The palette lacks " + matched.missingColorCount() + " of the image's colors."),
                "span, left");
        for (PasteOption option : options.reversed()) {
            ImagePreviewPanel view = new ImagePreviewPanel(PREVIEW_WIDTH, PREVIEW_HEIGHT);
            view.setImage(option.previewImage());
            panel.add(view);
        }
        int addedCount = options.getLast().mappedContent().sprite().palette().size()
                - matched.sprite().palette().size();

        panel.add(Widgets.createMutedLabel(
                options.getLast().mappedContent().maskedImage().image().hasTrueColor()
                        ? "Append keeps them as true colors"
                        : "Append adds " + TextFormatting.formatCount(addedCount, "color")
                                + (addedCount < matched.missingColorCount() ? ", all that fit" : "")));
        panel.add(Widgets.createMutedLabel("Match uses the nearest colors"));
        int buttonIndex = Dialogs.showOptionDialog(workbench.getWindow(), "Paste", panel, "Match", "Append", "Cancel");
        return buttonIndex == 0 || buttonIndex == 1
                ? Optional.of(options.get(buttonIndex).mappedContent())
                : Optional.empty();
    }
}
