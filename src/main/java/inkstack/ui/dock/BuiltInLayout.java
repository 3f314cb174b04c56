package inkstack.ui.dock;

import inkstack.ui.dock.DockNode.Group;
import inkstack.ui.dock.DockNode.Split;
import inkstack.ui.widgets.Workbench.DockPosition;
import inkstack.util.Keyed;
import java.util.Map;

/** The layouts that ship with the editor. They need not list every panel: see {@link #SPRITE_ANCHORS}. */
enum BuiltInLayout implements Keyed {
    DRAWING("drawing"),
    ANIMATING("animating"),
    SCENES("scenes");

    /** For each position, the panel whose group receives the sprite panels that a layout does not list. */
    static final Map<DockPosition, String> SPRITE_ANCHORS = Map.of(
            DockPosition.LEFT_TOP, "Palette",
            DockPosition.LEFT_BOTTOM, "Ramp",
            DockPosition.RIGHT_TOP, "Preview",
            DockPosition.RIGHT_BOTTOM, "Style",
            DockPosition.BOTTOM, "Timeline");

    static final Map<DockPosition, String> SCENE_ANCHORS = Map.of(
            DockPosition.LEFT_TOP, "Outline",
            DockPosition.LEFT_BOTTOM, "History",
            DockPosition.RIGHT_TOP, "Node",
            DockPosition.RIGHT_BOTTOM, "Assets");

    /** The window width, in unscaled pixels, from which sprite panels occupy two columns instead of one. */
    private static final int MIN_WIDE_WIDTH = 1500;

    private static final Group DOCUMENTS = Group.of(DockNode.DOCUMENTS_ID);

    private final String key;

    BuiltInLayout(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    /** Creates the layout for a window of {@code windowWidth} unscaled pixels. */
    DockLayout createLayout(int windowWidth) {
        boolean wide = windowWidth >= MIN_WIDE_WIDTH;
        DockNode root = wide ? createWideTree(windowWidth) : createNarrowTree(windowWidth);
        return new DockLayout(
                this == ANIMATING
                        ? PanelArrangement.of(root)
                        : PanelArrangement.of(root, "Variants", "Outfits", "Cycles", "Vision"),
                PanelArrangement.of(createSceneTree(wide)));
    }

    private DockNode createWideTree(int windowWidth) {
        DockNode left = new Split(true, Group.of("Palette"), Group.of("Ramp"), 0.65);
        DockNode right = new Split(
                true,
                Group.of("Preview"),
                Group.of("Sections", "Tiles", "History", "Style"),
                this == SCENES ? 0.7 : 0.5);
        DockNode center = createCenter(DOCUMENTS, this == ANIMATING ? 340 : 210);
        return new Split(false, left, new Split(false, center, right, this == SCENES ? windowWidth / 3.0 : 340), 250);
    }

    private DockNode createNarrowTree(int windowWidth) {
        Group palette = Group.of("Palette", "Ramp");
        if (this == SCENES) {
            DockNode right =
                    new Split(true, Group.of("Preview", "Style", "History"), Group.of("Sections", "Tiles"), 0.6);
            return new Split(
                    false, palette, new Split(false, createCenter(DOCUMENTS, 176), right, windowWidth * 0.33), 220);
        }
        DockNode left = new Split(true, palette, Group.of("Preview", "Style", "History"), 0.52);
        DockNode documents = new Split(false, DOCUMENTS, Group.of("Sections", "Tiles"), 220);
        return new Split(false, left, createCenter(documents, this == ANIMATING ? 250 : 176), 290);
    }

    private static DockNode createCenter(DockNode documents, int timelineHeight) {
        DockNode bottom =
                new Split(false, Group.of("Timeline"), Group.of("Variants", "Outfits", "Cycles", "Vision"), 0.58);
        return new Split(true, documents, bottom, timelineHeight);
    }

    private static DockNode createSceneTree(boolean wide) {
        DockNode left = new Split(true, Group.of("Outline"), Group.of("Assets", "History"), 0.45);
        DockNode rest = new Split(false, DOCUMENTS, Group.of("Node", "Camera and Sky"), wide ? 340 : 280);
        return new Split(false, left, rest, wide ? 340 : 300);
    }
}
