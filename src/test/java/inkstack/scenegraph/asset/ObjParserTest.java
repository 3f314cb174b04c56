package inkstack.scenegraph.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ObjParserTest {
    @TempDir
    private Path directory;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "mtllib red.mtl\r\nmtllib dark green.mtl\r\nmtllib red.mtl\r\n",
                "mtllib red.mtl missing.MTL dark green.mtl\n"
            })
    void loadsEveryMaterialLibrary(String statements) throws IOException {
        Files.writeString(directory.resolve("red.mtl"), "newmtl red\nKd 1 0 0\n");
        Files.writeString(directory.resolve("dark green.mtl"), "newmtl green\nKd 0 0.2 0\n");

        MeshAsset mesh =
                parseMesh(statements + "v 0 0 0\nv 1 0 0\nv 0 1 0\nusemtl red\nf 1 2 3\nusemtl green\nf 3 2 1\n");

        assertThat(mesh.getMaterials()).extracting(MeshAsset.Material::color).containsExactly(0xffff0000, 0xff003300);
    }

    @Test
    void concaveFaceRetainsItsAreaFromEveryStartVertex() throws IOException {
        // A 4x2 rectangle with a 2x1 notch.
        String vertices = "v 0 0 0\nv 4 0 0\nv 4 2 0\nv 3 2 0\nv 3 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\n";
        for (int start = 0; start < 8; start++) {
            String face = "1 2 3 4 5 6 7 8 ".repeat(2).substring(2 * start, 2 * start + 15);

            MeshAsset mesh = parseMesh(vertices + "f " + face + "\n");

            assertThat(IntStream.range(0, mesh.getTriangleCount())
                            .mapToDouble(triangle -> computeArea(mesh, 3 * triangle))
                            .sum())
                    .as(face)
                    .isEqualTo(6);
        }
    }

    private MeshAsset parseMesh(String text) throws IOException {
        Files.writeString(directory.resolve("mesh.obj"), text);
        return new ObjParser(AssetLoader.ofDirectory(directory)).readMesh("mesh.obj");
    }

    /** Returns the unsigned area of a triangle in the xy plane. */
    private static double computeArea(MeshAsset mesh, int firstVertex) {
        double doubledArea = 0;
        for (int index = 0; index < 3; index++) {
            int current = firstVertex + index;
            int next = firstVertex + (index + 1) % 3;
            doubledArea += mesh.getVertexComponent(current, 0) * mesh.getVertexComponent(next, 1)
                    - mesh.getVertexComponent(next, 0) * mesh.getVertexComponent(current, 1);
        }
        return Math.abs(doubledArea) / 2;
    }
}
