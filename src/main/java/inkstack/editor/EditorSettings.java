package inkstack.editor;

import inkstack.util.Keyed;

/** The persistent settings of the canvas, the pointing devices and undo. */
public final class EditorSettings {
    public static final int MAX_CHECKER_SIZE = 256;

    /** The upper bound of {@link #undoLimitMebibytes}: a quarter of the heap. */
    public static final int MAX_UNDO_MEBIBYTES =
            Math.clamp((Runtime.getRuntime().maxMemory() / 4) >> 20, 1, 1 << 16);

    static final int DEFAULT_UNDO_MEBIBYTES = Math.min(512, MAX_UNDO_MEBIBYTES);

    /** What the right button does while a painting tool is selected. */
    public enum RightButtonAction implements Keyed {
        PAINT_BACKGROUND("paint-background"),
        PICK_FOREGROUND("pick-foreground"),
        ERASE("erase"),
        SCROLL("scroll"),
        RECTANGULAR_MARQUEE("rectangular-marquee"),
        LASSO("lasso");

        private final String key;

        RightButtonAction(String key) {
            this.key = key;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    /** The side of a checkerboard square on the canvas, in sprite pixels. */
    public final ObservableProperty<Integer> checkerSize;

    /** Whether the two checker colors replace those of the theme. */
    public final ObservableProperty<Boolean> usesCustomCheckerColors;

    /** An RGB color, as is {@link #oddCheckerColor}. */
    public final ObservableProperty<Integer> evenCheckerColor;

    public final ObservableProperty<Integer> oddCheckerColor;
    public final ObservableProperty<RightButtonAction> rightButtonAction;

    /** If false, the wheel scrolls, and zooms with Ctrl. */
    public final ObservableProperty<Boolean> wheelZooms;

    /** If false, the wheel zooms at the pointer. */
    public final ObservableProperty<Boolean> wheelZoomsFromCenter;

    /** Whether the native pen library is loaded. The default is true only on Linux, where it has been tested. */
    public final ObservableProperty<Boolean> penEnabled;

    /** The maximum size of each document's undo history. */
    public final ObservableProperty<Integer> undoLimitMebibytes;

    EditorSettings(UserPreferences preferences) {
        checkerSize = preferences.createIntProperty("checker.size", 8, 1, MAX_CHECKER_SIZE);
        usesCustomCheckerColors = preferences.createBooleanProperty("checker.custom-colors", false);
        evenCheckerColor = preferences.createIntProperty("checker.even-color", 0x808080, 0, 0xffffff);
        oddCheckerColor = preferences.createIntProperty("checker.odd-color", 0xc0c0c0, 0, 0xffffff);
        rightButtonAction = preferences.createEnumProperty("mouse.right-button", RightButtonAction.PAINT_BACKGROUND);
        wheelZooms = preferences.createBooleanProperty("mouse.wheel-zooms", true);
        wheelZoomsFromCenter = preferences.createBooleanProperty("mouse.zoom-from-center", false);
        penEnabled = preferences.createBooleanProperty(
                "pen.enabled", System.getProperty("os.name").equals("Linux"));
        undoLimitMebibytes = preferences.createIntProperty("undo.limit", DEFAULT_UNDO_MEBIBYTES, 1, MAX_UNDO_MEBIBYTES);
    }
}
