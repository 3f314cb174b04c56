package inkstack.ui.dock;

import inkstack.editor.UserPreferences;
import inkstack.ui.dock.DockNode.Group;
import inkstack.ui.dock.DockNode.Split;
import inkstack.ui.widgets.Workbench.DockPosition;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the panel sizes, selected tabs and folded areas that version 1.0.0 stored in the preferences. */
final class ReleasedLayoutReader {
    /** The height of the window outside the side columns, in unscaled pixels. */
    private static final int WINDOW_CHROME_HEIGHT = 110;

    private static final List<String> SPLIT_KEYS =
            List.of("left", "right", "bottom", "left-bottom", "right-bottom", "scene.right-bottom");

    private final UserPreferences preferences;
    private final int columnHeight;

    /** {@code windowHeight} is in unscaled pixels. */
    ReleasedLayoutReader(UserPreferences preferences, int windowHeight) {
        this.preferences = preferences;
        columnHeight = Math.max(1, windowHeight - WINDOW_CHROME_HEIGHT);
    }

    /** Returns the stored layout; empty if no panel was resized or folded. */
    Optional<DockLayout> readLayout() {
        boolean resized = SPLIT_KEYS.stream()
                .anyMatch(key -> !preferences.get("split." + key, "").isEmpty());
        boolean folded = Stream.of(DockPosition.values())
                .anyMatch(position ->
                        isFolded("dock." + position.getKey()) || isFolded("scene.dock." + position.getKey()));
        if (!resized && !folded) {
            return Optional.empty();
        }
        Group documents = Group.of(DockNode.DOCUMENTS_ID);
        PanelArrangement sprite = readColumns(
                readColumn(
                        readGroup("dock.left-top", "Palette"),
                        readGroup("dock.left-bottom", "Ramp"),
                        "left-bottom",
                        260),
                new Split(
                        true,
                        documents,
                        readGroup("dock.bottom", "Timeline", "Variants", "Cycles", "Vision"),
                        preferences.getInt("split.bottom", 190)),
                readColumn(
                        readGroup("dock.right-top", "Preview"),
                        readGroup("dock.right-bottom", "Style", "Sections", "Tiles", "History"),
                        "right-bottom",
                        240));
        PanelArrangement scene = readColumns(
                readColumn(
                        readGroup("scene.dock.left-top", "Outline"),
                        readGroup("scene.dock.left-bottom", "History"),
                        "left-bottom",
                        260),
                documents,
                readColumn(
                        readGroup("scene.dock.right-top", "Node", "Camera and Sky"),
                        readGroup("scene.dock.right-bottom", "Assets"),
                        "scene.right-bottom",
                        390));
        return Optional.of(new DockLayout(sprite, scene));
    }

    private PanelArrangement readColumns(DockNode left, DockNode center, DockNode right) {
        return PanelArrangement.of(new Split(
                false,
                left,
                new Split(false, center, right, preferences.getInt("split.right", 340)),
                preferences.getInt("split.left", 250)));
    }

    private DockNode readColumn(Group top, Group bottom, String splitKey, int defaultHeight) {
        double bottomFraction = (double) preferences.getInt("split." + splitKey, defaultHeight) / columnHeight;
        return new Split(true, top, bottom, Math.clamp(1 - bottomFraction, 0.1, 0.9));
    }

    private Group readGroup(String key, String... panelIds) {
        return new Group(List.of(panelIds), preferences.get(key + ".tab", panelIds[0]), isFolded(key));
    }

    private boolean isFolded(String key) {
        return Boolean.parseBoolean(preferences.get(key + ".folded", "").strip());
    }
}
