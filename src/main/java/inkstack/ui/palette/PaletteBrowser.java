package inkstack.ui.palette;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.ColorList;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.palette.PaletteLibrary;
import inkstack.io.palette.PaletteFiles;
import inkstack.operation.palette.PaletteLoadMode;
import inkstack.operation.palette.PaletteOperations;
import inkstack.raster.IndexedImage;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImagePreviewPanel;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JRadioButton;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;

/** Previews the user's and the built-in palettes on the sprite, and loads one with the selected load mode. */
public final class PaletteBrowser {
    private static final int PREVIEW_SIZE = 512;

    private final Editor editor;
    private final Sprite sampleSprite;
    private final CoalescingExecutor worker;
    private final JList<NamedPalette> paletteList;
    private final ObservableProperty<PaletteLoadMode> loadMode = new ObservableProperty<>(PaletteLoadMode.MATCH_COLORS);
    private final ImagePreviewPanel originalPreview = new ImagePreviewPanel(200, 240);
    private final ImagePreviewPanel resultPreview = new ImagePreviewPanel(200, 240);
    private final JLabel descriptionLabel = Widgets.createMutedLabel(" ");

    private PaletteBrowser(Editor editor, Sprite sampleSprite, List<NamedPalette> palettes) {
        this.editor = editor;
        worker = editor.createCoalescingExecutor("Previewing a palette");
        this.sampleSprite = sampleSprite;
        originalPreview.setImage(renderThumbnail(sampleSprite));
        paletteList = Widgets.withName(new JList<>(palettes.toArray(NamedPalette[]::new)), "Palettes");
        paletteList.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        paletteList.setCellRenderer((_, namedPalette, _, selected, _) ->
                new PaintedPanel(namedPalette.name(), 250, 42, (g, area) -> paintRow(g, area, namedPalette, selected)));
        paletteList.addListSelectionListener(_ -> updatePreview());
        paletteList.setSelectedIndex(0);
        loadMode.onChange(this::updatePreview);
    }

    public static void showBrowser(Workbench workbench) {
        loadAndShow(workbench, () -> new PaletteLibrary.LoadResult(List.of(), List.of()));
    }

    /** Shows the browser with the palette in {@code file} listed first and selected. */
    public static void showBrowser(Workbench workbench, Path file) {
        loadAndShow(workbench, () -> {
            List<String> notes = new ArrayList<>();
            ColorList colorList = PaletteFiles.readColors(file);
            if (colorList.colors().size() > Palette.MAX_SIZE) {
                notes.add(file.getFileName() + " has "
                        + TextFormatting.formatCount(colorList.colors().size(), "color")
                        + " (max 256). Reduced to the best 256.");
            }
            return new PaletteLibrary.LoadResult(List.of(colorList.toPalette(Palette.MAX_SIZE)), notes);
        });
    }

    private static void loadAndShow(Workbench workbench, Supplier<PaletteLibrary.LoadResult> extraPalettes) {
        Editor editor = workbench.getEditor();
        record BrowserData(Sprite sampleSprite, List<NamedPalette> palettes, String notes) {}
        PaletteLibrary library = new PaletteLibrary(editor);
        EditorDocument document = editor.getDocument();
        Sprite sprite = document.getSprite();
        int frame = editor.getDisplayedFrame();
        editor.getTasks()
                .submitJob(
                        "Reading palettes",
                        _ -> {
                            List<PaletteLibrary.LoadResult> collections =
                                    List.of(extraPalettes.get(), library.loadPalettes());
                            Stream<String> notes = Stream.concat(
                                    collections.stream().flatMap(collection -> collection.errorMessages().stream()),
                                    Stream.of("Your own palettes go in " + library.getDirectory()));
                            return new BrowserData(
                                    createSampleSprite(sprite, frame),
                                    collections.stream()
                                            .flatMap(collection -> collection.palettes().stream())
                                            .toList(),
                                    notes.limit(3).collect(Collectors.joining("\n")));
                        },
                        data -> new PaletteBrowser(editor, data.sampleSprite(), data.palettes())
                                .showDialog(workbench, document, data.notes()));
    }

    private void showDialog(Workbench workbench, EditorDocument document, String notes) {
        JPanel content = new JPanel(new MigLayout(
                "insets 0, fill, gap 8 4", "[270!, fill]12[grow, fill][grow, fill]", "[][grow, fill][][][]"));
        content.add(Widgets.createScrollPane(paletteList), "spany 4, growy, h 200:380");
        content.add(Widgets.createMutedLabel("Current"));
        content.add(Widgets.createMutedLabel("With this palette"), "wrap");
        content.add(originalPreview);
        content.add(resultPreview, "wrap");
        ButtonGroup group = new ButtonGroup();
        for (PaletteLoadMode mode : PaletteLoadMode.values()) {
            JRadioButton button =
                    Widgets.withName(new JRadioButton(mode.getLabel(), mode == loadMode.get()), mode.getLabel());
            button.addActionListener(_ -> loadMode.set(mode));
            group.add(button);
            content.add(button, mode == PaletteLoadMode.MATCH_COLORS ? "span, split 3, gaptop 6" : "");
        }
        content.add(descriptionLabel, "newline, span, wmin 0");
        content.add(Widgets.createParagraph(notes), "newline, span, growx, w 0:600, gaptop 6");

        if (Dialogs.showConfirmDialog(workbench.getWindow(), "Palettes", content, "Load")
                && !paletteList.isSelectionEmpty()) {
            Palette selectedPalette = paletteList.getSelectedValue().palette();
            OperationRunner.run(
                    editor,
                    document,
                    PaletteOperations.LOAD
                            .with(PaletteOperations.PALETTE, selectedPalette)
                            .with(PaletteOperations.LOAD_MODE, loadMode.get()));
        }
    }

    private void updatePreview() {
        if (paletteList.isSelectionEmpty()) {
            return;
        }
        PaletteLoadMode mode = loadMode.get();
        Palette selectedPalette = paletteList.getSelectedValue().palette();
        descriptionLabel.setText(mode.getExplanation());
        worker.submit(
                () -> renderThumbnail(
                        mode == PaletteLoadMode.APPEND ? sampleSprite : mode.apply(sampleSprite, selectedPalette)),
                resultPreview::setImage);
    }

    /** Returns one flattened frame, which is fast to recolor regardless of the layer and frame count. */
    private static Sprite createSampleSprite(Sprite sprite, int frame) {
        IndexedImage flattened = Composition.of(sprite, frame).indices();
        return Sprite.of(flattened, sprite.getFramePalette(frame));
    }

    private static BufferedImage renderThumbnail(Sprite sprite) {
        return PixelArtGraphics.createThumbnail(
                Composition.of(sprite, 0), sprite.palette(), sprite.getBounds(), PREVIEW_SIZE);
    }

    private static void paintRow(Graphics2D g, Rectangle area, NamedPalette namedPalette, boolean selected) {
        int margin = UIScale.scale(6);
        int baseline = UIScale.scale(16);
        if (selected) {
            g.setColor(Theme.withAlpha(Theme.getAccentColor(), 80));
            g.fill(area);
        }
        g.setColor(Theme.getTextColor());
        g.drawString(namedPalette.name(), margin, baseline);
        int nameEnd = 2 * margin + g.getFontMetrics().stringWidth(namedPalette.name());
        g.setFont(Theme.getSmallFont());
        g.setColor(Theme.getMutedTextColor());
        g.drawString("(" + namedPalette.palette().size() + ") " + namedPalette.author(), nameEnd, baseline);
        SwatchPainter.paintStrip(
                g,
                namedPalette.palette(),
                new Rectangle(margin, baseline + margin, area.width - 2 * margin, area.height - baseline - 2 * margin));
    }
}
