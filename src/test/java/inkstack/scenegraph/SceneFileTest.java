package inkstack.scenegraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.InvalidRequestException;
import inkstack.io.core.FileException;
import inkstack.parameter.Size;
import inkstack.parameter.Vector3;
import inkstack.raster.Rect;
import inkstack.scene.CameraKind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SceneFileTest {
    private static final String CANONICAL_TEXT = """
            {
              "version": 1,
              "texelsPerUnit": 32,
              "camera": {"view": "top-down", "projection": "fixed-size", "target": [4, 0, -6.25], "rig": {"a":[1.50,null]}},
              "environment": {"sky": "#01020304", "sun": {"yaw": -50}},
              "moods": [
                {"name": "night", "sky": "#000010", "sun": {"pitch": 10}}
              ],
              "author": "<b>Zoë</b>",
              "nodes": [
                {"name": "oak \\"1\\"", "type": "billboard", "source": "tiles.png", "rect": [0, 160, 32, 32], "hitPoints": 3},
                {"type": "stack", "source": "van.png", "yaw": 0.1, "slices": "14x37", "controller": "drive"},
                {"type": "tilemap", "materials": [
                  {"name": "side", "source": "cliff.png", "pivot": [1, 2], "slot": "wall"}
                ], "tiles": [
                  [0, -1],
                  [2, 3]
                ]}
              ]
            }
            """;

    @TempDir
    Path directory;

    @Test
    void writesCanonicalTextUnchangedWithUnknownFields() {
        assertThat(SceneFile.format(SceneFile.parse(CANONICAL_TEXT))).isEqualTo(CANONICAL_TEXT);
    }

    @Test
    void readsTypedValuesAndDefaults() {
        Scene scene = SceneFile.parse(CANONICAL_TEXT);
        assertThat(scene.get(SceneProperties.CAMERA).get(CameraProperties.TARGET))
                .isEqualTo(new Vector3(4, 0, -6.25));
        assertThat(scene.get(SceneProperties.CAMERA).get(CameraProperties.PROJECTION))
                .isEqualTo(CameraKind.FIXED_SIZE);
        assertThat(scene.resolveEnvironment().get(EnvironmentProperties.SKY)).isEqualTo(0x04010203);
        assertThat(scene.get(SceneProperties.SCREEN).get(SceneProperties.SCREEN_WIDTH))
                .isEqualTo(320);
        assertThat(scene.getNodes().get(0).get(SourceProperties.RECT)).isEqualTo(new Rect(0, 160, 32, 32));
        assertThat(scene.getNodes().get(1).get(NodeProperties.SLICES)).isEqualTo(new Size(14, 37));
        assertThat(scene.getNodes().get(2).get(NodeProperties.TILES).get(0, 1, 9))
                .isEqualTo(2);
    }

    @Test
    void readsByteOrderMarkAndCrlf() throws IOException {
        Path file =
                Files.writeString(directory.resolve("A.Scene.JSON"), "\uFEFF" + CANONICAL_TEXT.replace("\n", "\r\n"));
        assertThat(SceneFile.isSceneFile(file)).isTrue();
        SceneFile.write(file, SceneFile.read(file));
        assertThat(Files.readString(file)).isEqualTo(CANONICAL_TEXT);
    }

    @Test
    void fieldOrderDoesNotDependOnInput() {
        Scene scene = SceneFile.parse(
                "{\"nodes\": [{\"radius\": 2.0, \"type\": \"Light\", \"name\": \"a\", \"path\": null}], \"version\": 1.0}");
        assertThat(SceneFile.format(scene)).contains("\n    {\"name\": \"a\", \"type\": \"light\", \"radius\": 2}\n");
    }

    @Test
    void nodeErrorNamesFileNodeAndField() throws IOException {
        Map<String, String> fieldByJson = Map.of(
                "'type': 'tree'", "type",
                "'source': 'a.png'", "type",
                "'type': 'floor', 'position': [1, 2]", "position",
                "'type': 'floor', 'position': [1, 2, 1e999]", "position",
                "'type': 'floor', 'rect': [2147483647, 0, 8, 8]", "rect",
                "'type': 'stack', 'slices': '0x4'", "slices",
                "'type': 'light', 'radius': '3'", "radius",
                "'type': 'tilemap', 'tiles': [[0, 1], [0]]", "tiles[1]",
                "'type': 'box', 'materials': [{}, {'color': 'red'}]", "materials[1].color",
                "'type': 'mesh', 'motion': {'period': 0.5}", "motion.period");
        for (Map.Entry<String, String> entry : fieldByJson.entrySet()) {
            Path file = Files.writeString(
                    directory.resolve("a.scene.json"),
                    ("{'version': 1, 'nodes': [{'type': 'light'}, {'name': 'oak', " + entry.getKey() + "}]}")
                            .replace('\'', '"'));
            assertThatThrownBy(() -> SceneFile.read(file))
                    .isInstanceOf(FileException.class)
                    .hasMessageStartingWith(file + ": node 2 \"oak\": field \"" + entry.getValue() + "\" is ")
                    .hasMessageContaining("expected");
        }
    }

    @Test
    void documentErrorNamesField() {
        assertThatThrownBy(() -> SceneFile.parse("{\"version\": 2, \"nodes\": []}"))
                .hasMessage("field \"version\" is 2; expected 1");
        assertThatThrownBy(() -> SceneFile.parse("{\"version\": 1}"))
                .hasMessageStartingWith("field \"nodes\" is missing");
        assertThatThrownBy(() -> SceneFile.parse("{\"version\": 1, \"nodes\": [], \"camera\": {\"fov\": 500}}"))
                .hasMessage("field \"camera.fov\" is 500; expected a number from 10 to 120");
        assertThatThrownBy(() -> SceneFile.parse("{\"version\": 1,\n\"nodes\": ["))
                .hasMessageContaining("line 2");
        assertThatThrownBy(() -> SceneFile.parse("")).isInstanceOf(InvalidRequestException.class);
    }

    @Test
    void roundTripsTwentyThousandNodesExactly() {
        Random random = new Random(1);
        Scene scene = Scene.EMPTY.addNodes(Stream.generate(() -> SceneNode.of(NodeType.BILLBOARD)
                        .with(
                                NodeProperties.POSITION,
                                new Vector3(random.nextGaussian(), -0.0, random.nextDouble() * 1e-7)))
                .limit(20_000)
                .toList());
        String text = SceneFile.format(scene);
        assertThat(text.lines().count()).isEqualTo(20_005);
        assertThat(SceneFile.parse(text).equals(scene)).isTrue();
    }
}
