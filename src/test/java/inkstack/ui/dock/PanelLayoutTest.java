package inkstack.ui.dock;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.UserPreferences;
import inkstack.raster.Rect;
import inkstack.ui.dock.DockNode.Group;
import inkstack.ui.dock.DockNode.Split;
import inkstack.ui.widgets.DropSide;
import inkstack.ui.widgets.Workbench.DockPosition;
import inkstack.ui.widgets.Workbench.DockedPanel;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the layout model and its storage, without a window. */
class PanelLayoutTest {
    private static final Rect FLOATING_BOUNDS = new Rect(40, 50, 300, 200);

    @TempDir
    Path directory;

    private UserPreferences preferences;
    private LayoutStore store;

    /** Reads the preferences file as a new process would, and registers {@code titles} at the upper left. */
    private PanelSet loadPanels(String... titles) {
        preferences = new UserPreferences(directory.resolve("preferences.properties"));
        store = new LayoutStore(preferences, () -> new Dimension(1280, 720));
        PanelSet panels = new PanelSet(
                null,
                store.getLayoutProperty()
                        .derive(DockLayout::sprite, (layout, sprite) -> new DockLayout(sprite, layout.scene())),
                BuiltInLayout.SPRITE_ANCHORS);
        for (String title : titles) {
            panels.addDockedPanel(DockPosition.LEFT_TOP, title, JPanel::new);
        }
        return panels;
    }

    private static List<List<String>> listDockedTabs(PanelSet panels) {
        return panels.computeVisibleArrangement()
                .root()
                .streamGroups()
                .map(Group::panelIds)
                .toList();
    }

    private static Rectangle computeDocumentBounds(PanelSet panels) {
        return panels.computeVisibleArrangement().root().computeDocumentBounds(new Rectangle(1200, 600));
    }

    @Test
    void savedLayoutSurvivesRestartWithNewAndRemovedPanels() {
        PanelSet panels = loadPanels("Palette", "Preview", "Timeline", "Removed");
        panels.updateArrangement(arrangement -> arrangement
                .moveBeside("Palette", DockNode.DOCUMENTS_ID, DropSide.RIGHT)
                .floatPanel("Preview", FLOATING_BOUNDS));
        store.saveLayout("Left = right: é");
        store.selectLayout(BuiltInLayout.ANIMATING);
        preferences.save();

        panels = loadPanels("Palette", "Preview", "Timeline", "New");
        assertThat(store.isSelected(BuiltInLayout.ANIMATING)).isTrue();
        assertThat(store.listSavedNames()).containsExactly("Left = right: é");
        store.selectSavedLayout("Left = right: é");

        assertThat(listDockedTabs(panels))
                .containsExactly(List.of("documents"), List.of("Palette", "New"), List.of("Timeline"));
        assertThat(panels.getPanel("Palette").isShowing()).isTrue();
        assertThat(panels.computeVisibleArrangement().floatingTrees())
                .containsExactly(new PanelArrangement.FloatingTree(Group.of("Preview"), FLOATING_BOUNDS));
    }

    @Test
    void resetRestoresSelectedLayout() {
        PanelSet panels = loadPanels("Palette", "Timeline");
        panels.getPanel("Timeline").close();
        store.saveLayout("No timeline");
        panels.getPanel("Palette").close();
        store.resetLayout();
        assertThat(listDockedTabs(panels)).containsExactly(List.of("Palette"), List.of("documents"));

        store.deleteLayout("No timeline");
        store.resetLayout();
        assertThat(listDockedTabs(panels))
                .containsExactly(List.of("Palette"), List.of("documents"), List.of("Timeline"));
    }

    @Test
    void hiddenUnavailableAndFloatingPanelsReturnToTheirPosition() {
        PanelSet panels = loadPanels("Palette", "Timeline");
        panels.updateArrangement(arrangement -> arrangement.withSplitSize(List.of("documents", "Timeline"), 96));
        DockedPanel timeline = panels.getPanel("Timeline");
        List<Runnable> removals = List.of(
                timeline::toggle,
                () -> timeline.setAvailable(false),
                () -> panels.updateArrangement(arrangement -> arrangement.floatPanel("Timeline", FLOATING_BOUNDS)));
        for (Runnable removal : removals) {
            removal.run();
            assertThat(computeDocumentBounds(panels).height).isEqualTo(600);
            timeline.setAvailable(true);
            panels.updateArrangement(arrangement -> arrangement.dockPanel("Timeline"));
            assertThat(computeDocumentBounds(panels).height).isEqualTo(600 - 96 - Split.getDividerSize());
        }
    }

    @Test
    void readsLayoutStoredByRelease() throws IOException {
        Files.writeString(directory.resolve("preferences.properties"), """
                split.left=180
                split.right=400
                dock.bottom.folded=true
                dock.right-bottom.tab=History
                """);
        PanelSet panels = loadPanels("Palette", "Preview", "Timeline", "Style", "History");

        int divider = Split.getDividerSize();
        assertThat(computeDocumentBounds(panels)).isEqualTo(new Rectangle(180 + divider, 0, 620 - 2 * divider, 600));
        assertThat(panels.getPanel("History").isShowing()).isTrue();
        assertThat(preferences.getReadErrors().get()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{", "[]", "{\"sprite\": {\"root\": null}}", "{\"sprite\": {\"root\": {\"panels\": 3}}}"})
    void invalidStoredLayoutIsReportedAndRetained(String text) throws IOException {
        Files.writeString(directory.resolve("preferences.properties"), "layout.current=" + text);
        PanelSet panels = loadPanels("Palette");

        assertThat(panels.getPanel("Palette").isShowing()).isTrue();
        assertThat(preferences.getReadErrors().get()).singleElement().asString().contains("layout.current");
        assertThat(preferences.get("layout.current", "absent")).isEqualTo(text);
    }

    @Test
    void randomMovesDisplayEachPanelOnceAndRoundTrip() {
        Random random = new Random(21);
        DockLayout layout = BuiltInLayout.ANIMATING.createLayout(1920);
        PanelArrangement arrangement = layout.sprite();
        List<String> allIds = arrangement.root().listPanelIds();
        List<String> panelIds =
                allIds.stream().filter(id -> !id.equals(DockNode.DOCUMENTS_ID)).toList();
        for (int step = 0; step < 500; step++) {
            String id = panelIds.get(random.nextInt(panelIds.size()));
            List<String> otherIds =
                    panelIds.stream().filter(other -> !other.equals(id)).toList();
            String targetId = otherIds.get(random.nextInt(otherIds.size()));
            DropSide side = List.of(DropSide.values()).get(random.nextInt(4));
            arrangement = switch (random.nextInt(5)) {
                case 0 -> arrangement.moveToGroup(id, targetId, targetId);
                case 1 -> arrangement.moveBeside(id, targetId, side);
                case 2 -> arrangement.moveBeside(id, DockNode.DOCUMENTS_ID, side);
                case 3 -> arrangement.floatPanel(id, FLOATING_BOUNDS);
                default -> arrangement.dockPanel(id);
            };

            PanelArrangement visible = arrangement.retainVisible(_ -> true);
            List<String> visibleIds = new ArrayList<>(visible.root().listPanelIds());
            visible.floatingTrees()
                    .forEach(tree -> visibleIds.addAll(tree.root().listPanelIds()));
            assertThat(visibleIds).containsExactlyInAnyOrderElementsOf(allIds);
            assertThat(visible.findGroup(id).orElseThrow().selectedId()).isEqualTo(id);
            DockLayout editedLayout = new DockLayout(arrangement, layout.scene());
            assertThat(DockLayoutJson.parse(DockLayoutJson.format(editedLayout)))
                    .contains(editedLayout);
        }
    }
}
