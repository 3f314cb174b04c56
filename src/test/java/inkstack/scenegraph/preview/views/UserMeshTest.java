package inkstack.scenegraph.preview.views;

import static inkstack.scenegraph.preview.PreviewRequestFixtures.createRequest;
import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import inkstack.color.Palette;
import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ScreenSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.runtime.PlayerInput;
import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserMeshTest {
    private static final String SQUARE = "v 0 0 0\nv 5 0 0\nv 5 5 0\nv 0 5 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n";
    private static final int RED = 0xffff0001;
    private static final int GREEN = 0xff00ff01;
    private static final Sprite SKIN = Sprite.of(parseImage("1", "2"), Palette.of(0, RED, GREEN));

    @TempDir
    Path directory;

    private Path writeFile(String name, String text) throws IOException {
        return Files.writeString(directory.resolve(name), text);
    }

    /** The mesh's bounds are then 40 pixels wide, from column 182. */
    private static PreviewRequest createMeshRequest(Path objFile) {
        PreviewRequest request = createRequest(
                SKIN, "billboard", "as=skin", "camera=oblique", "edges=off", "shadows=off", "mesh=" + objFile);
        return request.withSettings(request.settings().withScreen(ScreenSettings.DEFAULT));
    }

    @Test
    void showsTheSkinUprightBesideTheHero() throws IOException {
        Path objFile = writeFile(
                "a.obj", "\uFEFF" + (SQUARE + "\n# a comment\nf 1/1 2/2 -2/3 -1/4 # another\n").replace("\n", "\r\n"));
        ArgbImage image = ViewRegistry.renderStill(createMeshRequest(objFile));
        assertThat(List.of(image.get(183, 60), image.get(220, 90))).containsExactly(RED, GREEN);
        assertThat(List.of(image.get(181, 60), image.get(222, 60))).doesNotContain(RED);
    }

    @Test
    void skinReplacesOnlyTexturedMaterials() throws IOException {
        writeFile("my house.mtl", "newmtl wall\nmap_Kd old wood.png\n\nnewmtl roof\nKd 1 0.2 0\n");
        Path objFile = writeFile(
                "a.obj", "mtllib my house.mtl\n" + SQUARE + "usemtl wall\nf 1/1 2/2 3/3\nusemtl roof\nf 1/1 3/3 4/4\n");
        ArgbImage image = ViewRegistry.renderStill(createMeshRequest(objFile));
        assertThat(List.of(image.get(183, 60), image.get(220, 90))).containsExactly(0xffff3300, GREEN);
    }

    @Test
    void textureOfTheMaterialFileIsTheDefaultSkin() throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite("skin.aseprite", SKIN);
        cli.saveSprite("hero.aseprite", Sprite.of(parseImage("1"), Palette.of(0, 0xff0100ff)));
        cli.runExpectingSuccess("export @skin.aseprite -o @skin.gif");
        writeFile("a.mtl", "newmtl wall\nmap_Kd skin.gif\n");
        writeFile("a.obj", "mtllib a.mtl\n" + SQUARE + "usemtl wall\nf 1/1 2/2 3/3 4/4\n");
        cli.runExpectingSuccess("render @hero.aseprite --camera oblique --no-shadows --mesh @a.obj -o @out.png");
        assertThat(cli.readImage("out.png").getRGB(200, 75)).isEqualTo(GREEN);
        assertThat(cli.getStderr()).isEmpty();
    }

    @Test
    void readsTheFileAgainWhenItIsSaved() throws IOException {
        Path objFile = writeFile("a.obj", SQUARE + "f 1/1 2/2 3/3\n");
        PreviewRequest request = createMeshRequest(objFile);
        PreviewSession session = new PreviewSession(new BillboardView());
        assertThat(session.render(request, 0, PlayerInput.NONE, 0).getImage().get(183, 60))
                .isNotEqualTo(RED);
        Files.setLastModifiedTime(writeFile("a.obj", SQUARE + "f 1/1 2/2 3/3 4/4\n"), FileTime.fromMillis(1000));
        assertThat(session.render(request, 0, PlayerInput.NONE, 0).getImage().get(183, 60))
                .isEqualTo(RED);
    }

    @Test
    void invalidFileIsRejectedByName() throws IOException {
        for (String text : List.of(
                "",
                "hello",
                SQUARE + "f 1 2 9\n",
                SQUARE + "f 1/7 2/7 3/7\n",
                "v 0 zero 0\n",
                "v 0 0\nf 1 1 1\n",
                SQUARE + "v NaN 0 0\nf 1 2 5\n",
                SQUARE + "f 1 2\n",
                SQUARE + "f\n",
                SQUARE + "f 1/1 2 3\n")) {
            PreviewRequest request = createMeshRequest(writeFile("broken.obj", text));
            assertThatThrownBy(() -> ViewRegistry.renderStill(request))
                    .as(text)
                    .isInstanceOf(InvalidRequestException.class)
                    .hasMessageContaining("broken.obj");
        }
    }
}
