package inkstack.export.stack;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.document.Composition;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.document.stack.SpriteStacks;
import inkstack.io.SpriteFiles;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.preview.views.TurntableRenderer;
import inkstack.testing.AsciiImages;
import inkstack.testing.CliExportFixture;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests a turntable's camera pitch and its tags named by facing. */
class TurntableCameraTest {
    @ParameterizedTest
    @CsvSource({"0.01, 20, 30", "30, 20, 30", "60, 20, 30", "90, 20, 30", "90, 6, 400", "10, 300, 4"})
    void pitchForeshortensHeightAndDepth(double pitch, int depth, int height) {
        IndexedImage slice = IndexedImage.builder(12, depth, 0)
                .fill(Rect.ofSize(12, depth), 1)
                .build();
        TurntableRenderer turntable =
                TurntableRenderer.of(SpriteStacks.of(Collections.nCopies(height, slice), AsciiImages.PALETTE), pitch);
        double groundRows = depth * Math.sin(Math.toRadians(pitch));
        double wallRows = height * Math.cos(Math.toRadians(pitch));
        IndexedImage image = turntable.renderIndices(0, 0);
        Rect bounds = image.computeOpaqueBounds();
        assertThat(bounds.x()).isEqualTo(turntable.getPivot().x() - 6);
        assertThat(bounds.width()).isEqualTo(12);
        assertThat((double) bounds.getBottom()).isCloseTo(turntable.getPivot().y() + groundRows / 2, within(0.51));
        assertThat((double) bounds.y()).isCloseTo(turntable.getPivot().y() - groundRows / 2 - wallRows, within(0.51));
        assertThat(image.computeHistogram()[1]).isEqualTo(bounds.width() * bounds.height());
        assertThat(image.getBounds()
                        .grow(-1)
                        .contains(turntable.renderIndices(0, 35).computeOpaqueBounds()))
                .isTrue();
    }

    @Test
    void rejectsSheetLargerThanTheLargestCanvas(@TempDir Path directory) throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite(
                "floor.aseprite",
                SpriteStacks.of(List.of(IndexedImage.builder(1024, 1024, 0).build()), AsciiImages.PALETTE));
        assertThat(cli.runExpectingError("export @floor.aseprite --as turntable --set angles=360 -o @turn.png"))
                .contains("360 images", "16384×16384", "fewer angles");
    }

    @Test
    void facingTagsMatchTheDirectionOfTheNose(@TempDir Path directory) throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        String emptyRow = ".".repeat(40);
        cli.saveSprite(
                "car.aseprite",
                SpriteStacks.of(
                        List.of(parseImage(emptyRow, ".".repeat(38) + "11", ".".repeat(38) + "11", emptyRow)),
                        AsciiImages.PALETTE));
        String command =
                "export @car.aseprite --as turntable --set tags=facing --set pitch=90 --set format=json-array -o @turn.png";
        assertThat(cli.runExpectingError(command)).contains("angles is 32; expected at most 16");
        cli.runExpectingSuccess(command + " --set angles=16");
        Sprite sheet = SpriteFiles.open(cli.resolvePath("turn.json")).sprite();
        assertThat(sheet.tags()).extracting(Tag::name).hasSize(16).startsWith("idle-e", "idle-ese", "idle-se");
        for (Tag tag : sheet.tags()) {
            Rect nose = Composition.of(sheet, tag.from()).indices().computeOpaqueBounds();
            double degrees = Math.toDegrees(Math.atan2(
                    2 * nose.x() + nose.width() - sheet.width(), 2 * nose.y() + nose.height() - sheet.height()));
            assertThat(Math.IEEEremainder(
                            degrees - PoseTable.DEFAULT.resolveRow(tag.name()).facing(), 360))
                    .as(tag.name())
                    .isCloseTo(0, within(6.0));
        }
    }
}
