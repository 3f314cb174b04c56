package inkstack.editor.scene;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.editor.SceneSnapshot;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.ViewType;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class SceneEditsTest {
    private static final SceneSnapshot SNAPSHOT = new SceneSnapshot(SceneFile.parse("""
            {"version": 1, "nodes": [
              {"name": "oak", "type": "billboard", "position": [1, 0, 1]},
              {"name": "oak-2", "type": "billboard", "position": [5, 0, 2]},
              {"name": "lamp", "type": "light", "position": [0, 2, 0]}]}
            """), Set.of(1, 2));

    @Test
    void duplicatesGetUnusedNamesAndTheSelection() {
        SceneSnapshot result = SceneEdits.duplicateSelection(SNAPSHOT);
        assertThat(result.scene().getNodes()).hasSize(5);
        assertThat(result.getSelectedNodes()).extracting(SceneNode::getName).containsExactly("oak-3", "lamp-2");
    }

    @Test
    void changesApplyToEachSelectedNodeThatHasTheProperty() {
        ParameterValues previous = SNAPSHOT.getSelectedNodes().getFirst().values();
        ParameterValues next =
                previous.with(NodeProperties.POSITION, new Vector3(5, 1, 2)).with(NodeProperties.YAW, 90.0);
        List<SceneNode> nodes =
                SceneEdits.applyChanges(SNAPSHOT, previous, next).scene().getNodes();
        assertThat(nodes)
                .extracting(node -> node.get(NodeProperties.POSITION))
                .containsExactly(new Vector3(1, 0, 1), new Vector3(5, 1, 2), new Vector3(0, 3, 0));
        assertThat(nodes).extracting(node -> node.get(NodeProperties.YAW)).containsExactly(0.0, 90.0, 0.0);
    }

    @Test
    void duplicatedFollowerUsesDuplicatedPath() {
        SceneSnapshot snapshot = new SceneSnapshot(SceneFile.parse("""
                {"version": 1, "nodes": [{"name": "van-2", "type": "stack", "path": "road"}, {"name": "road", "type": "path"}]}"""), Set.of(0, 1));

        SceneNode van =
                SceneEdits.duplicateSelection(snapshot).getSelectedNodes().getFirst();

        assertThat(van.getName()).isEqualTo("van-2-2");
        assertThat(van.get(NodeProperties.PATH)).isEqualTo("road-2");
    }

    @Test
    void cameraChasesVehicleAndRetainsItWhenSetFromView() {
        Scene scene = SceneEdits.setCamera(
                SceneEdits.setHero(SNAPSHOT.scene(), 0, NodeProperties.Controller.DRIVE),
                new ViewportCamera(ViewType.MODE7, Vector3.ZERO, 70, 25, 1));

        assertThat(SceneFile.format(scene))
                .contains("\"view\": \"mode7\"", "\"follow\": \"oak\", \"chase\": true, \"yaw\": 0, \"pitch\": 25");
        assertThat(SceneFile.format(SceneEdits.setHero(scene, 1, NodeProperties.Controller.WALK)))
                .contains("\"follow\": \"oak-2\"")
                .doesNotContain("chase");
    }
}
