package inkstack.editor.tools;

import inkstack.color.DitherOptions;
import inkstack.editor.ObservableProperty;
import inkstack.editor.UserPreferences;
import inkstack.operation.canvas.InkKind;
import inkstack.paint.Brush;
import inkstack.paint.FloodFill;
import inkstack.paint.Ink;
import inkstack.paint.TextBlock;
import inkstack.util.Keyed;
import java.util.Optional;

/**
 * The settings in the options bar. Those that would be unexpected in a new session, such as the ink, are not persisted.
 */
public final class ToolOptions {
    public static final int MAX_STABILIZER = 64;
    public static final int MAX_SPRAY = 128;
    public static final int MAX_TEXT_SIZE = 256;
    public static final int MAX_TEXT_SCALE = 32;
    public static final int MAX_LINE_SPACING = 99;
    private static final int CHECKERBOARD_PATTERN = 0xa5a5;

    /** The shape of the brush. */
    public enum BrushShape implements Keyed {
        ROUND("round"),
        SQUARE("square");

        private final String key;

        BrushShape(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    public final ObservableProperty<Integer> brushSize;
    public final ObservableProperty<Integer> eraserSize;
    /** The brush size of the blur and jumble tools. */
    public final ObservableProperty<Integer> effectSize;
    /** In percent; see {@link Ink#withOpacity}. */
    public final ObservableProperty<Integer> opacity = new ObservableProperty<>(Ink.MAX_OPACITY);

    /** Like {@link #opacity}, for the eraser. */
    public final ObservableProperty<Integer> eraserOpacity = new ObservableProperty<>(Ink.MAX_OPACITY);
    /** See {@link FloodFill.Tolerance}. */
    public final ObservableProperty<Integer> tolerance = new ObservableProperty<>(0);

    public final ObservableProperty<BrushShape> brushShape;
    /** The brush created from a selection, which overrides the brush shape. */
    public final ObservableProperty<Optional<ClipboardContent>> customBrush =
            new ObservableProperty<>(Optional.empty());

    public final ObservableProperty<Boolean> brushKeepsColors = new ObservableProperty<>(true);
    public final ObservableProperty<InkKind> ink = new ObservableProperty<>(InkKind.PLAIN);
    /** See {@link Ink#ofPattern}. */
    public final ObservableProperty<Integer> pattern;

    public final ObservableProperty<Boolean> pixelPerfect;
    /** The stabilizer radius, in screen pixels. */
    public final ObservableProperty<Integer> stabilizer;

    public final ObservableProperty<Integer> sprayWidth;
    public final ObservableProperty<Integer> sprayFlow;
    public final ObservableProperty<Boolean> filled = new ObservableProperty<>(false);
    public final ObservableProperty<FloodFill.Connectivity> connectivity =
            new ObservableProperty<>(FloodFill.Connectivity.FOUR);
    public final ObservableProperty<Boolean> floodsAllLayers = new ObservableProperty<>(false);
    public final ObservableProperty<Boolean> samplesAllLayers = new ObservableProperty<>(true);
    public final ObservableProperty<Boolean> radial = new ObservableProperty<>(false);
    /**
     * Whether a gradient uses the foreground color's entire ramp, instead of running from the foreground to the
     * background color.
     */
    public final ObservableProperty<Boolean> usesFullRamp = new ObservableProperty<>(false);

    public final ObservableProperty<DitherOptions> dither = new ObservableProperty<>(DitherOptions.BAYER4);
    public final ObservableProperty<String> text = new ObservableProperty<>("Text");
    /** A system font's family, or empty for the pixel font. */
    public final ObservableProperty<String> font;

    /** A system font's size, in pixels. */
    public final ObservableProperty<Integer> textSize;
    /** The integer scale factor of the pixel font. */
    public final ObservableProperty<Integer> textScale;

    /** The pixels added to the font's line height; may be negative. */
    public final ObservableProperty<Integer> lineSpacing = new ObservableProperty<>(0);

    public final ObservableProperty<TextBlock.Alignment> textAlignment =
            new ObservableProperty<>(TextBlock.Alignment.LEFT);

    public final ObservableProperty<SelectionMode> selectionMode = new ObservableProperty<>(SelectionMode.REPLACE);
    /** Whether the move tool first selects the layer under the pointer. */
    public final ObservableProperty<Boolean> autoSelectsLayer;

    ToolOptions(UserPreferences preferences) {
        brushSize = preferences.createIntProperty("tools.brush-size", 1, 1, Brush.MAX_SIZE);
        eraserSize = preferences.createIntProperty("tools.eraser-size", 1, 1, Brush.MAX_SIZE);
        effectSize = preferences.createIntProperty("tools.effect-size", 8, 1, Brush.MAX_SIZE);
        brushShape = preferences.createEnumProperty("tools.tip", BrushShape.ROUND);
        pattern = preferences.createIntProperty("tools.stencil", CHECKERBOARD_PATTERN);
        pixelPerfect = preferences.createBooleanProperty("tools.pixel-perfect", false);
        stabilizer = preferences.createIntProperty("tools.stabilizer", 0, 0, MAX_STABILIZER);
        sprayWidth = preferences.createIntProperty("tools.spray-width", 16, 1, MAX_SPRAY);
        sprayFlow = preferences.createIntProperty("tools.spray-flow", 2, 1, MAX_SPRAY);
        font = preferences.createStringProperty("tools.font", "");
        textSize = preferences.createIntProperty("tools.text-size", 12, 1, MAX_TEXT_SIZE);
        textScale = preferences.createIntProperty("tools.text-scale", 1, 1, MAX_TEXT_SCALE);
        autoSelectsLayer = preferences.createBooleanProperty("tools.picks-layer", false);
    }
}
