package inkstack.scenegraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.InvalidRequestException;
import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.raster.Rect;
import java.util.Collections;
import org.junit.jupiter.api.Test;

class SceneTest {
    private static Scene parseScene(String fields) {
        return SceneFile.parse(("{'version': 1, " + fields + "}").replace('\'', '"'));
    }

    @Test
    void editsRetainIdsAndUnchangedNodes() {
        Scene scene = parseScene("'nodes': [{'type': 'light'}, {'type': 'box'}, {'type': 'line'}]");
        Scene edited = scene.removeNodes(node -> node.id() == 2)
                .addNode(scene.getNodes().get(0))
                .updateNode(1, node -> node.with(NodeProperties.YAW, 90.0))
                .reorderNode(0, 1);
        assertThat(edited.getNodes()).extracting(SceneNode::id).containsExactly(1, 0, 3);
        assertThat(edited.getNodes().get(1)).isSameAs(scene.getNodes().get(0));
        assertThat(scene.updateNode(1, node -> node)).isSameAs(scene);
    }

    @Test
    void rejectsValuesThatCouldNotBeReadBack() {
        SceneNode node = SceneNode.of(NodeType.FLOOR);
        assertThatThrownBy(() -> node.with(NodeProperties.YAW, Double.NaN)).isInstanceOf(InvalidRequestException.class);
        assertThatThrownBy(() -> node.with(NodeProperties.POSITION, new Vector3(0, Double.NaN, 0)))
                .isInstanceOf(InvalidRequestException.class);
        assertThatThrownBy(() -> Scene.EMPTY.addNodes(Collections.nCopies(Scene.MAX_NODE_COUNT + 1, node)))
                .hasMessageContaining("200000");
        assertThat(node.with(SourceProperties.RECT, Rect.ofSize(2, 2)).with(SourceProperties.RECT, Rect.EMPTY))
                .isEqualTo(node);
    }

    @Test
    void slotReplacesSourcesOfNodesAndMaterials() {
        Scene scene = parseScene("""
                'nodes': [{'type': 'floor', 'source': 'a.png', 'rect': [0, 0, 4, 4], 'slot': 'floor', 'yaw': 5},
                  {'type': 'mesh', 'source': 'a.obj', 'materials': [{'slot': 'floor', 'tag': 'x', 'tiled': true}, {'slot': 'wall'}]}]""");
        assertThat(scene.listSlots()).containsExactly("floor", "wall");
        assertThat(scene.withSlot("floor", "b.png")).isEqualTo(parseScene("""
                'nodes': [{'type': 'floor', 'source': 'b.png', 'slot': 'floor', 'yaw': 5},
                  {'type': 'mesh', 'source': 'a.obj', 'materials': [{'slot': 'floor', 'source': 'b.png', 'tiled': true}, {'slot': 'wall'}]}]"""));
    }

    @Test
    void mapsEveryFilePath() {
        Scene scene = parseScene(
                "'moods': [{'palette': 'p.png'}], 'nodes': [{'type': 'box', 'source': 'a.png', 'materials': [{'source': 'b.png'}]}]");
        assertThat(scene.mapFiles(file -> "../" + file).listFiles())
                .containsExactly("../a.png", "../b.png", "../p.png");
    }

    @Test
    void moodOverridesOnlyItsOwnFields() {
        ParameterValues sun = parseScene(
                        "'environment': {'sun': {'yaw': 7, 'pitch': 80}}, 'mood': 'night', 'moods': [{'name': 'night', 'sun': {'pitch': 10}}], 'nodes': []")
                .resolveEnvironment()
                .get(EnvironmentProperties.SUN);
        assertThat(sun.toString()).isEqualTo("{\"yaw\": 7, \"pitch\": 10}");
    }

    @Test
    void renamingUpdatesReferences() {
        String fields =
                "'camera': {'follow': 'NAME'}, 'cameras': [{'follow': 'NAME'}], 'nodes': [{'type': 'path', 'name': 'NAME'}, {'type': 'stack', 'path': 'NAME'}]";
        assertThat(parseScene(fields).renameNode(0, "lap")).isEqualTo(parseScene(fields.replace("NAME", "lap")));
    }
}
