package inkstack.export.stack;

import static inkstack.testing.CliExportFixture.getArgbPixels;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.PaletteVariant;
import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.views.StackView;
import inkstack.testing.CliExportFixture;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares a turntable's maps with the geometry of a box, whose red channel is its height level. */
class TurntableMapsTest {
    private static final int SLICE_COUNT = 5;
    private static final int ANGLE_COUNT = 12;

    @TempDir
    Path directory;

    private static Sprite createBox(ParameterTexts options) {
        Sprite box = SpriteStacks.of(
                IntStream.rangeClosed(1, SLICE_COUNT)
                        .mapToObj(index -> IndexedImage.builder(16, 10, 0)
                                .fill(Rect.ofSize(16, 10), index)
                                .build())
                        .toList(),
                Palette.of(IntStream.rangeClosed(0, SLICE_COUNT)
                        .map(index -> index == 0 ? 0 : Argb.of(51 * index, 0, 99))
                        .toArray()));
        return box.withSetting(ViewSettings.SETTING, ViewSettings.DEFAULT.withOptions(new StackView(), options));
    }

    /** The top face is the footprint, and each wall is one of its edges extruded, so their areas are known. */
    @ParameterizedTest
    @CsvSource({"0, 1, 1, 45", "0, 0.5, 1, 26.565", "0, 1, 3, 45", "30, 1, 2, 30", "53.13, 1, 1, 53.13"})
    void facesHaveTheirNormalsAndAreas(double pitch, double squash, double spacing, double elevationDegrees)
            throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        cli.saveSprite(
                "box.aseprite",
                createBox(ParameterTexts.NONE
                        .with(StackView.SQUASH, squash)
                        .with(StackView.SPACING, spacing)
                        .with(StackView.FILL, true)));
        cli.runExpectingSuccess("export @box.aseprite --as turntable --set maps=normal,height -o @s.png --set angles="
                + ANGLE_COUNT + " --set pitch=" + pitch);
        BufferedImage colors = cli.readImage("s.png");
        BufferedImage normals = cli.readImage("s-normal.png");
        assertThat(getArgbPixels(cli.readImage("s-height.png")))
                .isEqualTo(IntStream.of(getArgbPixels(colors))
                        .map(color -> Argb.withAlpha(Argb.red(color) * 0x010101, Argb.alpha(color)))
                        .toArray());
        double sin = Math.sin(Math.toRadians(elevationDegrees));
        double cos = Math.cos(Math.toRadians(elevationDegrees));
        double wallRows = pitch == 0 ? (SLICE_COUNT - 1) * spacing : SLICE_COUNT * spacing * cos;
        int cellWidth = colors.getWidth() / ANGLE_COUNT;
        for (int angle = 0; angle < ANGLE_COUNT; angle++) {
            int[] cell = getArgbPixels(normals.getSubimage(angle * cellWidth, 0, cellWidth, colors.getHeight()));
            long matchCount = countNormals(cell, 0, cos, sin);
            assertThat((double) matchCount).isCloseTo(160 * (pitch == 0 ? squash : sin), within(20.0));
            for (int side = 0; side < 4; side++) {
                // The nose, along +x, points right at yaw 0 and turns toward the viewer.
                double heading = Math.toRadians(360.0 * angle / ANGLE_COUNT + 90 * side);
                double facing = Math.sin(heading);
                if (facing > 0.01) {
                    long count = countNormals(cell, Math.cos(heading), -facing * sin, facing * cos);
                    assertThat((double) count)
                            .as("side %d at angle %d", side, angle)
                            .isCloseTo((side % 2 == 0 ? 10 : 16) * facing * wallRows, within(1.2 * wallRows + 3));
                    matchCount += count;
                }
            }
            assertThat(matchCount)
                    .isEqualTo(IntStream.of(cell).filter(Argb::isOpaque).count());
        }
    }

    @Test
    void scaledVariantsAndOutlinesHaveMaps() throws IOException {
        CliExportFixture cli = new CliExportFixture(directory);
        Sprite box = createBox(ParameterTexts.NONE.with(StackView.OUTLINE, true));
        cli.saveSprite(
                "box.aseprite",
                box.withColorScheme(box.colorScheme()
                        .withVariants(List.of(PaletteVariant.ofName("White").withColor(3, Argb.WHITE)))));
        String command = "export @box.aseprite --as turntable --set angles=4 --set maps=height";
        cli.runExpectingSuccess(command + " -o @small.png");
        cli.runExpectingSuccess(command + " -o @large.png --scale 2");
        BufferedImage small = cli.readImage("small-height.png");
        BufferedImage large = cli.readImage("large-height.png");
        int[] expected = IntStream.range(0, 4 * small.getWidth() * small.getHeight())
                .map(index -> small.getRGB(
                        index % large.getWidth() / 2, index / large.getWidth() / 2 % (small.getHeight() / 2)))
                .toArray();
        assertThat(getArgbPixels(large)).isEqualTo(expected).doesNotContain(Argb.BLACK);
    }

    private static long countNormals(int[] pixels, double x, double y, double z) {
        return IntStream.of(pixels)
                .filter(color -> Argb.isOpaque(color)
                        && Math.abs(Argb.red(color) - 127.5 * (x + 1)) < 0.6
                        && Math.abs(Argb.green(color) - 127.5 * (y + 1)) < 0.6
                        && Math.abs(Argb.blue(color) - 127.5 * (z + 1)) < 0.6)
                .count();
    }
}
