package inkstack.ui.palette;

import inkstack.color.Argb;
import inkstack.color.ColorHistogram;
import inkstack.color.DitherOptions;
import inkstack.color.NamedPalette;
import inkstack.color.Palette;
import inkstack.color.QuantizationOptions;
import inkstack.color.QuantizationResult;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.palette.PaletteLibrary;
import inkstack.raster.ArgbImage;
import inkstack.raster.ImageIndexer;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.ImageComparisonView;
import inkstack.ui.widgets.PaintedPanel;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.SwatchPainter;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Prompts for the options that quantize images to a palette, with a before-and-after preview of the first image. */
public final class QuantizationDialog {
    private static final NamedPalette OPTIMIZED_PALETTE =
            new NamedPalette("Optimized palette", "", Palette.of(Argb.BLACK));

    private final List<ArgbImage> images;
    /** The target palette if only the dither can be selected; otherwise null. */
    private final @Nullable Palette fixedPalette;

    private final CoalescingExecutor worker;
    private final ObservableProperty<Integer> maxColorCount = new ObservableProperty<>(Palette.MAX_SIZE);
    private final ObservableProperty<NamedPalette> targetPalette = new ObservableProperty<>(OPTIMIZED_PALETTE);
    private final ObservableProperty<DitherOptions> dither = new ObservableProperty<>(DitherOptions.NONE);
    private final ObservableProperty<Integer> patternMask = new ObservableProperty<>(DitherOptions.NONE.mask());
    private final ImageComparisonView comparisonView = new ImageComparisonView();
    private final JLabel summaryLabel = Widgets.withName(new JLabel("Counting colors…"), "Summary");
    private final PaintedPanel paletteStrip = new PaintedPanel("Generated palette", 0, 16, this::paintColors);
    private final PaintedPanel maskView = new PaintedPanel("Pattern mask", 32, 32, this::paintMask);
    private @Nullable Palette resultPalette;
    /** Confined to the worker thread. */
    private @Nullable SourceAnalysis source;

    /** The first image, and the color histogram of all images. */
    private record SourceAnalysis(ArgbImage firstImage, ColorHistogram histogram) {}

    /** The first image before and after quantization. */
    private record PreviewResult(ArgbImage original, ArgbImage quantized, QuantizationResult result) {}

    private QuantizationDialog(Editor editor, List<ArgbImage> images, @Nullable Palette fixedPalette) {
        this.images = images;
        this.fixedPalette = fixedPalette;
        worker = editor.createCoalescingExecutor("Previewing colors");
    }

    /**
     * Shows the dialog. Returns empty if the user cancels. {@code images} is read on a worker thread, so it may create
     * its elements lazily.
     */
    public static Optional<QuantizationOptions> showDialog(Workbench workbench, String title, List<ArgbImage> images) {
        return new QuantizationDialog(workbench.getEditor(), images, null)
                .promptForOptions(
                        workbench,
                        title,
                        new PaletteLibrary(workbench.getEditor()).loadPalettes().palettes());
    }

    /** Like {@link #showDialog}, for mapping {@code images} to {@code palette}. */
    static Optional<DitherOptions> showDitherDialog(
            Workbench workbench, String title, List<ArgbImage> images, Palette palette) {
        return new QuantizationDialog(workbench.getEditor(), images, palette)
                .promptForOptions(workbench, title, List.of())
                .map(QuantizationOptions::dither);
    }

    private Optional<QuantizationOptions> promptForOptions(
            Workbench workbench, String title, List<NamedPalette> palettes) {
        JPanel content = createContent(palettes);
        return Dialogs.showConfirmDialog(workbench.getWindow(), title, content, "Convert")
                ? Optional.of(getOptions())
                : Optional.empty();
    }

    private JPanel createContent(List<NamedPalette> palettes) {
        JPanel content =
                new JPanel(new MigLayout("insets 0, fill, gap 6 6, wrap", "[grow, fill]", "[][grow, fill][][][]"));
        content.add(Widgets.createMutedLabel("Before and after. Drag to pan, scroll to zoom."));
        content.add(comparisonView.getComponent());
        content.add(paletteStrip);
        content.add(summaryLabel, "wmin 0");
        JPanel controls =
                new JPanel(new MigLayout("insets 0, gap 6", fixedPalette == null ? "[][]16[][]16[][][]" : "", "[32!]"));
        if (fixedPalette == null) {
            addPaletteControls(controls, palettes);
        }
        controls.add(new JLabel("Dither"));
        controls.add(Widgets.createComboBox("Dither", dither, DitherOptions.ALL, DitherOptions::getLabel));
        controls.add(maskView);
        content.add(controls);
        maskView.setToolTipText("Dither pattern: click a cell to toggle it");
        maskView.onPress(event -> patternMask.update(bits ->
                bits ^ getMaskBit(4 * event.getX() / maskView.getWidth(), 4 * event.getY() / maskView.getHeight())));
        dither.bind(selectedDither -> maskView.setVisible(selectedDither.isPattern()));
        targetPalette.onChange(() -> maxColorCount.set(
                targetPalette.get().equals(OPTIMIZED_PALETTE)
                        ? maxColorCount.get()
                        : targetPalette.get().palette().size()));
        List.of(maxColorCount, targetPalette, dither, patternMask)
                .forEach(property -> property.onChange(this::updatePreview));
        updatePreview();
        return content;
    }

    private void addPaletteControls(JPanel controls, List<NamedPalette> palettes) {
        controls.add(new JLabel("Palette"));
        controls.add(
                Widgets.createComboBox(
                        "Target palette",
                        targetPalette,
                        Stream.concat(Stream.of(OPTIMIZED_PALETTE), palettes.stream())
                                .toList(),
                        NamedPalette::name),
                "w 190!");
        controls.add(new JLabel("Max colors"));
        JSpinner colorCountSpinner = Widgets.createSpinner("Colors", maxColorCount, 1, Palette.MAX_SIZE);
        colorCountSpinner.setToolTipText("If the palette has more colors, the best-matching ones are used");
        controls.add(colorCountSpinner, "w 70!");
    }

    private QuantizationOptions getOptions() {
        return new QuantizationOptions(
                maxColorCount.get(),
                targetPalette.get().equals(OPTIMIZED_PALETTE)
                        ? fixedPalette
                        : targetPalette.get().palette(),
                dither.get().isPattern() ? new DitherOptions(dither.get().method(), patternMask.get()) : dither.get(),
                false);
    }

    private void updatePreview() {
        QuantizationOptions options = getOptions();
        maskView.repaint();
        worker.submit(() -> renderPreview(options), preview -> {
            resultPalette = preview.result().palette();
            comparisonView.setImages(
                    PixelArtGraphics.toBufferedImage(preview.original()),
                    PixelArtGraphics.toBufferedImage(preview.quantized()));
            summaryLabel.setText(
                    preview.result().conversionWarnings().isEmpty()
                            ? "Every pixel keeps its color."
                            : "In this preview, "
                                    + String.join(", and ", preview.result().conversionWarnings()) + ".");
            paletteStrip.repaint();
        });
    }

    private PreviewResult renderPreview(QuantizationOptions options) {
        if (source == null) {
            ColorHistogram histogram = new ColorHistogram();
            images.forEach(image -> histogram.add(image.getPixels()));
            source = new SourceAnalysis(images.getFirst(), histogram);
        }
        QuantizationResult result = QuantizationResult.of(source.histogram(), options, null, false);
        return new PreviewResult(
                source.firstImage(),
                ArgbImage.of(
                        ImageIndexer.mapToPalette(List.of(source.firstImage()), result, options.dither())
                                .getFirst(),
                        result.palette()),
                result);
    }

    private void paintColors(Graphics2D g, Rectangle area) {
        if (resultPalette != null) {
            SwatchPainter.paintStrip(g, resultPalette, area);
        }
    }

    private void paintMask(Graphics2D g, Rectangle area) {
        int cellSize = area.width / 4;
        for (int cell = 0; cell < 16; cell++) {
            SwatchPainter.paintSwatch(
                    g,
                    (patternMask.get() & getMaskBit(cell % 4, cell / 4)) == 0 ? Argb.BLACK : Argb.WHITE,
                    new Rectangle(cell % 4 * cellSize, cell / 4 * cellSize, cellSize - 1, cellSize - 1));
        }
    }

    private static int getMaskBit(int column, int row) {
        return 0x8000 >> (4 * row + column);
    }
}
