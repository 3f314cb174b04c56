package inkstack.modeling.voxelize;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileException;
import inkstack.raster.ArgbImage;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import inkstack.testing.GltfFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the import of OBJ and glTF models, and the round trip through both exports. */
class ModelFileTest {
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    @TempDir
    Path directory;

    private CliExportFixture cli;

    @BeforeEach
    void createFixture() {
        cli = new CliExportFixture(directory);
    }

    private Path writeFile(String name, String text) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        return Files.writeString(directory.resolve(name), text);
    }

    /** Returns the colors of each slice. */
    private List<int[]> importSlices(String arguments) {
        cli.runExpectingSuccess("stack " + arguments + " --overwrite -o @imported.aseprite");
        return getSliceColors(
                SpriteFiles.open(directory.resolve("imported.aseprite")).sprite());
    }

    private static List<int[]> getSliceColors(Sprite stack) {
        return StackSlices.renderSlices(stack, 0).stream()
                .map(slice -> ArgbImage.of(slice, stack.palette()).getPixels())
                .toList();
    }

    private static String withBufferUri(String uri) {
        return GltfFixtures.ALL_FEATURES.replaceFirst("data:[^\"]*", uri);
    }

    @ParameterizedTest
    @ValueSource(strings = {"glb", "obj"})
    void exportedStackImportsUnchanged(String extension) {
        Random random = new Random(1);
        Sprite stack = SpriteStacks.of(
                Stream.generate(() -> AsciiImages.createNoise(random, 9, 6, 5, 0))
                        .limit(2)
                        .toList(),
                AsciiImages.PALETTE);
        cli.saveSprite("stack.aseprite", stack);
        for (int run = 0; run < 2; run++) {
            cli.runExpectingSuccess("export @stack.aseprite -o @mesh#1." + extension);
        }
        assertThat(importSlices("@mesh#1." + extension + " --voxels 0"))
                .containsExactlyElementsOf(getSliceColors(stack));
    }

    @Test
    void exportedSceneHasTheSelectedVariant() throws IOException {
        Sprite stack = SpriteStacks.of(List.of(parseImage("1")), AsciiImages.PALETTE);
        cli.saveSprite("stack.aseprite", stack);
        cli.saveSprite("blue.aseprite", stack.withPalette(AsciiImages.PALETTE.withColor(1, 0xff0000ff)));
        cli.runExpectingSuccess("export @stack.aseprite --variant-from @blue.aseprite -o @variants.aseprite");
        String variant = SpriteFiles.open(directory.resolve("variants.aseprite"))
                .sprite()
                .colorScheme()
                .variants()
                .getFirst()
                .name();
        writeFile(
                "a.scene.json",
                "{\"version\": 1, \"nodes\": [{\"type\": \"stack\", \"source\": \"variants.aseprite\"}]}");
        cli.runExpectingSuccess("export @a.scene.json --variant " + variant + " -o @{name}.glb");
        assertThat(importSlices("@a.glb --voxels 0").getFirst()).containsExactly(0xff0000ff);
    }

    @Test
    void fillsClosedModelAndKeepsPartThinnerThanVoxel() throws IOException {
        writeFile("box.obj", """
                v 0 0 0\nv 4 0 0\nv 4 0 4\nv 0 0 4\nv 0 4 0\nv 4 4 0\nv 4 4 4\nv 0 4 4
                f 1 2 3 4\nf 8 7 6 5\nf 4 3 7 8\nf 2 1 5 6\nf 3 2 6 7\nf 1 4 8 5
                v 1.05 4 1.5\nv 1.3 4 1.5\nv 1.3 8 1.5\nv 1.05 8 1.5\nf 9 10 11 12
                """);
        assertThat(importSlices("@box.obj --voxels 8"))
                .extracting(slice ->
                        Arrays.stream(slice).filter(color -> color != 0).count())
                .containsExactly(16L, 16L, 16L, 16L, 1L, 1L, 1L, 1L);
        assertThat(importSlices("@box.obj --voxels 8 --up z")).hasSize(4).allMatch(slice -> slice.length == 32);
    }

    @Test
    void shadingKeepsTopsAndDarkensSidesAndUndersides() throws IOException {
        for (Map.Entry<String, Integer> entry : Map.of(
                        "f 1 2 3", 0xff868686, "f 1 4 2", 0xffb0b0b0, "f 1 2 4", 0xff3b3b3b)
                .entrySet()) {
            writeFile("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n" + entry.getKey());
            assertThat(importSlices("@a.obj --voxels 1 --shade").getFirst()).containsExactly(entry.getValue());
        }
    }

    @Test
    void readsSparseStripsVertexColorsAndNodeTransforms() throws IOException {
        writeFile("a.gltf", "\uFEFF" + GltfFixtures.ALL_FEATURES);
        List<int[]> slices = importSlices("@a.gltf --voxels 4");
        assertThat(slices).hasSize(4);
        assertThat(slices.get(0)).containsExactly(0xffbc0000, 0xffbc0000, 0, 0, 0, 0, 0xffff0000, 0xffff0000);
        assertThat(slices.get(3)).containsExactly(0xffbc0000, 0, 0, 0, 0, 0, 0, 0xffff0000);
        assertThat(importSlices("@a.gltf --voxels 4 --palette pico-8").get(0)[7])
                .isEqualTo(0xffff004d);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "count": 4, "type": "VEC3", | "count": 2000000000, "type": "VEC3", | too many triangles
            "count": 4, "type": "VEC3", | "count": 9, "type": "VEC3", | holds 9 elements
            "children": [1] | "children": [0] | occurs twice
            "version": "2.0"} | "version": "1.0"} | expected 2.0
            "scenes": | "extensionsRequired": ["KHR_draco_mesh_compression"], "scenes": | is not supported
            "nodes": [0] | "nodes": [] | no triangles
            [1, 0, -2] | [1e300, 0, 0] | not a finite number
            """)
    void rejectsInvalidDocument(String original, String replacement, String expectedMessage) throws IOException {
        Path file = writeFile("a.gltf", GltfFixtures.ALL_FEATURES.replace(original, replacement));
        assertThatThrownBy(() -> ModelFile.read(file))
                .isInstanceOf(FileException.class)
                .hasMessageContaining(expectedMessage);
    }

    @Test
    void readsOnlyBuffersBesideTheModel() throws IOException {
        Path model = writeFile("model/a.gltf", withBufferUri("my%20data+.bin"));
        Path buffer = Files.write(directory.resolve("model/my data+.bin"), GltfFixtures.BUFFER);
        assertThat(ModelFile.read(model).getFiles()).containsExactly(model, buffer.toRealPath());
        Path outside = Files.copy(buffer, directory.resolve("outside.bin"));
        Files.copy(buffer, directory.resolve("model/notes.txt"));
        for (String uri : List.of(
                "../outside.bin",
                "%2e%2e/outside.bin",
                outside.toUri().getRawPath(),
                outside.toUri().toString(),
                "notes.txt")) {
            writeFile("model/a.gltf", withBufferUri(uri));
            assertThatThrownBy(() -> ModelFile.read(model))
                    .as(uri)
                    .hasMessageContaining(uri.endsWith(".txt") ? "wrong extension" : "is not a file in or below");
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Creating a symbolic link needs a privilege")
    void leavesOutMaterialsOutsideTheDirectory() throws IOException {
        Path outside = writeFile("outside.mtl", "newmtl red\nKd 1 0 0\n");
        Path model = writeFile("model/a.obj", "mtllib ../outside.mtl link.mtl\nusemtl red\n" + TRIANGLE);
        Files.createSymbolicLink(directory.resolve("model/link.mtl"), outside);
        assertThat(ModelFile.read(model).getWarnings()).hasSize(2);
        assertThat(importSlices("@model/a.obj --voxels 1").getFirst()).containsExactly(0xffb0b0b0);
        Files.copy(outside, directory.resolve("model/outside.mtl"));
        assertThat(importSlices("@model/a.obj --voxels 1").getFirst()).containsExactly(0xffff0000);
    }

    @Test
    void refusesLimitsAndProtectsTextures() throws IOException {
        writeFile("layers.obj", TRIANGLE + "f 1 2 3\n".repeat(1000));
        assertThat(cli.runExpectingError("stack @layers.obj --voxels 256 -o @a.vox"))
                .contains("choose fewer voxels");
        assertThat(cli.runExpectingError("stack @layers.obj --voxels 257 -o @a.vox"))
                .contains("256");
        cli.saveSprite("stack.aseprite", SpriteStacks.of(List.of(parseImage("1")), AsciiImages.PALETTE));
        cli.runExpectingSuccess("export @stack.aseprite -o @mesh.obj");
        assertThat(cli.runExpectingError("slices @mesh.obj -o @mesh-palette.png"))
                .contains("mesh-palette.png");
        assertThat(cli.readImage("mesh-palette.png").getWidth()).isEqualTo(256);
    }
}
