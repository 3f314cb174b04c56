package inkstack.editor.stack;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.input.PointerState;
import inkstack.operation.stack.VoxelSelection;
import inkstack.raster.IndexedImage;
import inkstack.raster.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelRendererTest {
    private static final int SIZE = 96;
    private static final Palette PALETTE = Palette.parse("000000 ff0000 00ff00 0000ff");

    private final Random random = new Random(22);

    /** The rasterizer and the ray traversal share only the camera. They may differ where a pixel center is on an edge. */
    @ParameterizedTest
    @CsvSource({"35, 25", "200, -40", "-61, 77", "90, 0", "0, -90", "135, 0"})
    void displaysColorOfPickedVoxel(double yaw, double pitch) {
        VoxelVolume volume = createVolume();
        ModelRenderer.Settings settings = createSettings(volume, yaw, pitch, false);
        int[] pixels = new int[SIZE * SIZE];
        new ModelRenderer().renderVolume(volume, settings, pixels);
        Viewpoint viewpoint = new Viewpoint(settings.camera(), volume, Optional.empty());
        int[] expected = IntStream.range(0, pixels.length)
                .map(offset -> viewpoint
                        .pickSolid(PointerState.ofPixel(offset % SIZE - SIZE / 2, offset / SIZE - SIZE / 2))
                        .map(hit -> PALETTE.get(volume.getIndex(hit.voxel())))
                        .orElse(0))
                .toArray();
        assertThat(expected).contains(PALETTE.get(1), PALETTE.get(2), PALETTE.get(3), 0);
        assertThat(IntStream.range(0, pixels.length)
                        .filter(offset -> pixels[offset] != expected[offset])
                        .count())
                .isLessThan(20);
    }

    @Test
    void partialUpdateEqualsFullRendering() {
        VoxelVolume volume = createVolume();
        ModelRenderer.Settings settings = createSettings(volume, 35, 25, true);
        ModelRenderer renderer = new ModelRenderer();
        int[] pixels = new int[SIZE * SIZE];
        renderer.renderVolume(volume, settings, pixels);
        for (int step = 0; step < 60; step++) {
            List<IndexedImage> slices = new ArrayList<>(volume.slices());
            int z = random.nextInt(slices.size());
            slices.set(
                    z,
                    slices.get(z).toBuilder()
                            .set(random.nextInt(9), random.nextInt(7), random.nextInt(2))
                            .build());
            volume = new VoxelVolume(slices, 0);
            Rect area = renderer.renderVolume(volume, settings, pixels);
            int[] expected = new int[pixels.length];
            new ModelRenderer().renderVolume(volume, settings, expected);
            assertThat(area.width() * area.height()).isLessThan(pixels.length / 4);
            assertThat(Arrays.mismatch(pixels, expected)).as("step %d", step).isEqualTo(-1);
        }
    }

    private static ModelRenderer.Settings createSettings(
            VoxelVolume volume, double yaw, double pitch, boolean decorated) {
        OrbitCamera camera = new OrbitCamera(yaw, pitch, 7.13, OrbitCamera.getCenter(volume.getBounds()));
        return new ModelRenderer.Settings(camera, SIZE, SIZE, PALETTE, decorated, decorated, VoxelSelection.NONE, 0);
    }

    private VoxelVolume createVolume() {
        List<IndexedImage> slices = new ArrayList<>();
        for (int z = 0; z < 6; z++) {
            byte[] indices = new byte[9 * 7];
            for (int offset = 0; offset < indices.length; offset++) {
                indices[offset] = (byte) Math.max(0, random.nextInt(-2, 4));
            }
            slices.add(IndexedImage.of(9, 7, 0, indices));
        }
        return new VoxelVolume(slices, 0);
    }
}
