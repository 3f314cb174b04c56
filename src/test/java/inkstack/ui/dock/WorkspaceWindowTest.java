package inkstack.ui.dock;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.EditorDocument;
import inkstack.testing.AbstractWindowTest;
import inkstack.testing.AsciiImages;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Workbench;
import io.github.andrewauclair.moderndocking.internal.DockedSimplePanel;
import java.awt.Color;
import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.SwingUtilities;
import org.assertj.swing.core.MouseButton;
import org.junit.jupiter.api.Test;

class WorkspaceWindowTest extends AbstractWindowTest {
    private EditorDocument openBlankSprite() {
        return openSprite(Sprite.createBlank(16, 16, Palette.of(Argb.BLACK, Argb.WHITE), 0));
    }

    private static Rectangle getScreenBounds(Component component) {
        return queryOnEventThread(() -> new Rectangle(component.getLocationOnScreen(), component.getSize()));
    }

    private List<String> listShowingPanels() {
        return robot.finder().findAll(component -> component instanceof PanelDockable && component.isShowing()).stream()
                .map(component -> ((PanelDockable) component).getTabText())
                .toList();
    }

    @Test
    void documentAreaCoversItsPlaceholderInEachLayout() {
        openBlankSprite();
        assertThat(listShowingPanels())
                .contains("Palette", "Preview", "Timeline")
                .doesNotContain("Style", "Variants");
        for (String commandId : List.of("layout.scenes", "view.timeline", "view.theme-light", "layout.animating")) {
            runCommand(commandId);
            Component placeholder = robot.finder()
                    .find(component -> component instanceof PanelDockable dockable
                            && dockable.getTabText().equals(DockNode.DOCUMENTS_ID));
            assertThat(getScreenBounds(window.tabbedPane("Documents").target().getParent()))
                    .as(commandId)
                    .isEqualTo(
                            getScreenBounds(SwingUtilities.getAncestorOfClass(DockedSimplePanel.class, placeholder)));
        }
        assertThat(listShowingPanels()).contains("Timeline", "Variants");
    }

    @Test
    void reopenedPanelHasTheThemeThatWasSetWhileItWasClosed() {
        openBlankSprite();
        Component celGrid = window.panel("Cels").target();
        Color darkColor = queryOnEventThread(celGrid::getBackground);
        List.of("view.timeline", "view.theme-light", "view.timeline").forEach(this::runCommand);
        assertThat(queryOnEventThread(celGrid::getBackground))
                .isEqualTo(Theme.getPanelColor())
                .isNotEqualTo(darkColor);
    }

    @Test
    void themeChangeKeepsActiveDocumentTabVisible() {
        runOnEventThread(() -> IntStream.range(0, 12)
                .forEach(index -> editor.openDocument(new EditorDocument(
                        "a sprite with a long name " + index, Sprite.createBlank(8, 8, AsciiImages.PALETTE, 0)))));
        JLabel title = queryOnEventThread(
                () -> (JLabel) window.tabbedPane("Documents").target().getTabComponentAt(11));
        runCommand("view.theme-light");
        robot.waitForIdle();
        waitUntil("the active tab to be visible", () -> title.getVisibleRect().width == title.getWidth());
    }

    @Test
    void stripsHaveTheSizesReservedAtStartup() {
        openBlankSprite();
        assertThat(getScreenBounds(window.panel("OPTIONS strip").target().getComponent(0)).height)
                .isEqualTo(Workspace.DEFERRED_STRIP_SIZES.get(Workbench.Strip.OPTIONS).height);
        assertThat(getScreenBounds(window.panel("TOOLS strip").target().getComponent(0)).width)
                .isEqualTo(Workspace.DEFERRED_STRIP_SIZES.get(Workbench.Strip.TOOLS).width);
    }

    @Test
    void shortcutsWorkInFloatingPanel() {
        EditorDocument document = openBlankSprite();
        dragThroughPixels(3, 4);
        JButton button = queryOnEventThread(JButton::new);
        Workbench.DockedPanel panel =
                queryOnEventThread(() -> workbench.addDockedPanel(Workbench.DockPosition.BOTTOM, "Test", () -> button));
        runOnEventThread(() -> panel.setFloating(true));
        assertThat(SwingUtilities.getWindowAncestor(button)).isInstanceOf(FloatingPanelWindow.class);
        robot.click(button);
        waitUntil("focus in the panel", button::isFocusOwner);
        assertThat(queryOnEventThread(document::isModified)).isTrue();

        pressShortcut("ctrl Z");
        waitUntil("the undo", () -> !document.isModified());

        robot.close(SwingUtilities.getWindowAncestor(button));
        waitUntil("the docked panel", () -> workbench.getWindow().equals(SwingUtilities.getWindowAncestor(button)));
    }

    @Test
    void clickPaintsInSecondViewButOnlyActivatesAnotherSprite() {
        EditorDocument first = openBlankSprite();
        EditorDocument second = openBlankSprite();
        JComponent tabs = window.tabbedPane("Documents").target();
        JComponent canvas = workbench.getCanvas().getComponent();
        robot.pressMouse(tabs, new Point(20, 10));
        robot.moveMouse(canvas);
        robot.moveMouse(canvas, canvas.getWidth() - 20, canvas.getHeight() / 2);
        robot.releaseMouse(MouseButton.LEFT_BUTTON);
        waitUntil("the split", () -> editor.getDocuments().equals(List.of(second, first)));

        robot.click(window.panel("Inactive canvas").target());
        waitUntil("the activation", () -> editor.getDocument().equals(second));
        assertThat(queryOnEventThread(second::isModified)).isFalse();

        runOnEventThread(() -> editor.closeDocument(first));
        runCommand("view.duplicate");
        robot.click(window.panel("Inactive canvas").target());
        waitUntil("the stroke", second::isModified);
    }
}
