package inkstack.modeling.mesh;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.document.Sprite;
import inkstack.document.edit.SpriteTransforms;
import inkstack.document.stack.SpriteStacks;
import inkstack.modeling.mesh.MeshPrimitive.Vertex;
import inkstack.raster.IndexedImage;
import inkstack.raster.Point;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the geometry of the meshes of stacks and scenes. */
class MesherTest {
    /** Returns the three vertices of each triangle. */
    private static List<List<Vertex>> listTriangles(List<MeshPrimitive> primitives) {
        return primitives.stream()
                .flatMap(primitive -> {
                    List<MeshPrimitive.ShadedVertex> vertices = List.copyOf(primitive.getVertices());
                    return Arrays.stream(primitive.getIndices())
                            .mapToObj(index -> vertices.get(index).vertex())
                            .gather(Gatherers.windowFixed(3));
                })
                .toList();
    }

    /** Returns the directed edges that no opposite edge cancels. A crack or a T-junction leaves some. */
    private static Set<List<Vector3d>> findOpenEdges(List<List<Vertex>> triangles) {
        Map<List<Vector3d>, Integer> balances = new HashMap<>();
        for (List<Vertex> triangle : triangles) {
            for (int corner = 0; corner < 3; corner++) {
                List<Vector3d> edge = List.of(
                        triangle.get(corner).getPosition(),
                        triangle.get((corner + 1) % 3).getPosition());
                balances.merge(edge, 1, Integer::sum);
                balances.merge(List.copyOf(edge.reversed()), -1, Integer::sum);
            }
        }
        balances.values().removeIf(balance -> balance <= 0);
        return balances.keySet();
    }

    private static double computeVolume(List<List<Vertex>> triangles) {
        return triangles.stream()
                .mapToDouble(triangle -> triangle.get(0)
                                .getPosition()
                                .cross(triangle.get(1).getPosition())
                                .dot(triangle.get(2).getPosition())
                        / 6)
                .sum();
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 9})
    void stackSurfaceIsClosedAndEnclosesItsVoxels(int colorCount) {
        Random random = new Random(colorCount);
        List<IndexedImage> slices = Stream.generate(() -> AsciiImages.createNoise(random, 9, 7, colorCount, 0))
                .limit(6)
                .toList();
        List<List<Vertex>> triangles =
                listTriangles(StackMesher.buildMesh(SpriteStacks.of(slices, AsciiImages.PALETTE), 0, 1));
        assertThat(findOpenEdges(triangles)).isEmpty();
        assertThat(computeVolume(triangles) * 16 * 16 * 16)
                .isCloseTo(
                        slices.stream()
                                .mapToInt(slice -> 63 - slice.computeHistogram()[0])
                                .sum(),
                        within(1e-6));
    }

    @Test
    void boxMergesIntoTwelveTrianglesAroundItsPivot() {
        Sprite stack = SpriteStacks.of(Collections.nCopies(4, parseImage(".5555", ".5555")), AsciiImages.PALETTE)
                .withPivot(new Point(1, 2));
        List<List<Vertex>> triangles = listTriangles(StackMesher.buildMesh(stack, 0, 2));
        assertThat(triangles).hasSize(12);
        assertThat(triangles.stream().flatMap(List::stream))
                .contains(new Vertex(0, 0, 0, 5.5f / 256, 0.5f), new Vertex(0.5f, 0.5f, -0.25f, 5.5f / 256, 0.5f));
    }

    @Test
    void translucentVoxelsBlendOverTheFacesBehindThem() {
        List<MeshPrimitive> primitives = StackMesher.buildMesh(
                SpriteStacks.of(List.of(parseImage("12")), AsciiImages.PALETTE.withColor(2, 0x80ff0000)), 0, 1);
        assertThat(primitives)
                .extracting(primitive -> primitive.getMaterial().alphaMode())
                .containsExactly(MeshMaterial.AlphaMode.OPAQUE, MeshMaterial.AlphaMode.BLEND);
        assertThat(primitives)
                .extracting(primitive -> primitive.getIndices().length / 6)
                .containsExactly(6, 5);
    }

    @Test
    void sceneHasTransformedNodesAndTerrainWithoutCracks(@TempDir Path directory) throws IOException {
        new CliExportFixture(directory)
                .saveSprite(
                        "tile.aseprite",
                        SpriteTransforms.scale(Sprite.of(parseImage("1"), AsciiImages.PALETTE), 16, 16));
        Path file = Files.writeString(directory.resolve("a.scene.json"), """
                {"version": 1, "nodes": [
                  {"name": "hill", "type": "tilemap", "source": "tile.aseprite", "tiles": [[0, 0], [0, 0]],
                   "heights": [[1, 2], [4, 3]], "slopes": [[2]], "heightStep": 1},
                  {"name": "crate", "type": "box", "size": [1, 2, 3], "scale": 2, "position": [5, 0, 0], "yaw": 90},
                  {"name": "ground", "type": "floor", "source": "tile.aseprite", "repeat": "both"},
                  {"type": "light"}]}
                """);
        List<String> warnings = new ArrayList<>();
        List<MeshNode> nodes = SceneMesher.buildNodes(SceneWorld.load(file), warnings::add);
        assertThat(nodes).extracting(MeshNode::name).containsExactly("hill", "crate", "ground");
        assertThat(warnings).containsExactly("nodes without a surface were left out: light");
        List<List<Vertex>> hill = listTriangles(nodes.getFirst().primitives());
        assertThat(findOpenEdges(hill))
                .as("only the base is open")
                .hasSize(8)
                .allMatch(edge -> edge.get(0).y == 0 && edge.get(1).y == 0);
        assertThat(computeVolume(hill)).isCloseTo(1.5 + 2 + 4 + 3, within(1e-6));
        assertThat(computeVolume(listTriangles(nodes.get(1).primitives()))).isCloseTo(48, within(1e-4));
        assertThat(new Vector3d(0, 0, 1)
                        .rotate(nodes.get(1).rotation())
                        .add(nodes.get(1).translation())
                        .distance(6, 0, 0))
                .isCloseTo(0, within(1e-9));
        assertThat(listTriangles(nodes.getLast().primitives()).stream()
                        .flatMap(List::stream)
                        .mapToDouble(Vertex::x)
                        .max()
                        .orElseThrow())
                .isCloseTo(12, within(1e-4));
    }
}
