package inkstack.editor.scene;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.input.Gesture;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NodeSelectToolTest {
    private static final Vector3 CRATE_TOP = new Vector3(0.3, 0.25, -0.3);

    private final SceneTool tool = new NodeSelectTool(() -> {});
    private SceneToolFixture fixture;

    @BeforeEach
    void openScene(@TempDir Path directory) throws InterruptedException {
        fixture = new SceneToolFixture(directory, """
                {"name": "ground", "type": "floor", "color": "#00ff00", "size": [20, 0, 20], "position": [-10, 0, -10]},
                {"name": "terrace", "type": "floor", "color": "#0000ff", "size": [4, 0, 4], "position": [4, 1, -6]},
                {"name": "crate", "type": "box", "size": [1, 0.25, 1]},
                {"name": "barrel", "type": "box", "position": [-4, 0, 0]},
                {"name": "lamp", "type": "light", "position": [0, 1, 4], "radius": 3},
                {"name": "route", "type": "path", "position": [-2, 0, -5], "yaw": 90, "points": [[0, 0, 0], [0, 0, 4]]}""");
        fixture.renderFrame();
    }

    @AfterEach
    void closeScene() {
        fixture.close();
    }

    private void selectNodes(String... names) {
        fixture.document.selectNodes(
                Stream.of(names).map(name -> fixture.getNode(name).id()).toList());
    }

    private Stream<String> getSelectedNames() {
        return fixture.document.getSnapshot().getSelectedNodes().stream().map(SceneNode::getName);
    }

    private Vector3 getHandlePosition(GizmoHandle.Kind kind) {
        return GizmoHandle.listHandles(fixture.view).stream()
                .filter(handle -> handle.kind() == kind)
                .findFirst()
                .orElseThrow()
                .position();
    }

    private void dragHandle(GizmoHandle.Kind kind, double dx, double dy, double dz) throws InterruptedException {
        fixture.dragTool(tool, getHandlePosition(kind), getHandlePosition(kind).add(dx, dy, dz), "");
    }

    @Test
    void movesOntoTheGridAndTheGroundAsOneUndoStep() throws InterruptedException {
        Scene before = fixture.document.getScene();
        fixture.dragTool(tool, CRATE_TOP, CRATE_TOP.add(5.1, 0, -3.4), "");
        assertThat(fixture.getPosition("crate")).isEqualTo(new Vector3(5, 1, -3.5));
        fixture.document.undo();
        assertThat(fixture.document.getScene()).isEqualTo(before);
    }

    @Test
    void cancelRestoresTheScene() {
        Scene before = fixture.document.getScene();
        Gesture gesture = tool.press(fixture.view, fixture.getPointerAt(CRATE_TOP, ""));
        gesture.drag(fixture.getPointerAt(CRATE_TOP.add(2, 0, 0), ""));
        assertThat(fixture.getPosition("crate").x()).isEqualTo(2);
        gesture.cancel();
        assertThat(fixture.document.getScene()).isEqualTo(before);
        assertThat(fixture.document.isModified()).isFalse();
    }

    @Test
    void altDragMovesACopyAndAltClickCopiesNothing() throws InterruptedException {
        fixture.dragTool(tool, CRATE_TOP, CRATE_TOP, "alt");
        assertThat(fixture.document.isModified()).isFalse();
        fixture.dragTool(tool, CRATE_TOP, CRATE_TOP.add(2, 0, 0), "alt");
        assertThat(fixture.getPosition("crate")).isEqualTo(Vector3.ZERO);
        assertThat(fixture.getPosition("crate-2")).isEqualTo(new Vector3(2, 0, 0));
        assertThat(getSelectedNames()).containsExactly("crate-2");
    }

    @Test
    void dragOnTheGroundSelectsARectangleAndShiftClickToggles() throws InterruptedException {
        fixture.dragTool(tool, new Vector3(-6, 0, -2), new Vector3(2, 0, 2), "");
        assertThat(getSelectedNames()).containsExactly("crate", "barrel");
        fixture.dragTool(tool, new Vector3(-4, 1, 0), new Vector3(-4, 1, 0), "shift");
        assertThat(getSelectedNames()).containsExactly("crate");
        assertThat(fixture.document.isModified()).isFalse();
    }

    @Test
    void gizmoRaisesAndRotatesAboutTheCenter() throws InterruptedException {
        selectNodes("crate", "barrel");
        Vector3 center = new Vector3(-2, 0, 0);
        Vector3 radius = getHandlePosition(GizmoHandle.Kind.ROTATE).subtract(center);
        fixture.dragTool(tool, center.add(radius), center.add(radius.z(), 0, -radius.x()), "");
        dragHandle(GizmoHandle.Kind.MOVE_Y, 0, 1, 0);
        assertThat(fixture.getPosition("crate")).isEqualTo(new Vector3(-2, 1, -2));
        assertThat(fixture.getPosition("barrel")).isEqualTo(new Vector3(-2, 1, 2));
        assertThat(fixture.getNode("crate").get(NodeProperties.YAW)).isEqualTo(90);
    }

    @Test
    void handlesEditLightsBoxesAndPaths() throws InterruptedException {
        selectNodes("lamp");
        dragHandle(GizmoHandle.Kind.RADIUS, -1.5, 0, 0);
        assertThat(fixture.getNode("lamp").get(NodeProperties.RADIUS)).isEqualTo(4.5);

        selectNodes("barrel");
        dragHandle(GizmoHandle.Kind.FOOTPRINT, 2, 0, 1);
        assertThat(fixture.getNode("barrel").get(NodeProperties.SIZE)).isEqualTo(new Vector3(3, 1, 2));
        assertThat(fixture.getPosition("barrel")).isEqualTo(new Vector3(-3, 0, 0.5));

        selectNodes("route");
        fixture.dragTool(tool, new Vector3(0, 0, -5), new Vector3(0, 0, -3), "");
        // At yaw 90 the node's +z is the world's +x, and its -x is the world's +z.
        assertThat(fixture.getNode("route").get(NodeProperties.POINTS))
                .containsExactly(Vector3.ZERO, new Vector3(-2, 0, 2), new Vector3(0, 0, 4));
    }
}
