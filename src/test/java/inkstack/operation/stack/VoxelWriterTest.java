package inkstack.operation.stack;

import static org.assertj.core.api.Assertions.assertThat;

import inkstack.document.Sprite;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.operation.DocumentSnapshot;
import inkstack.raster.IndexedImage;
import inkstack.testing.AsciiImages;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class VoxelWriterTest {
    @ParameterizedTest
    @EnumSource
    void boxEqualsItsVoxelsWrittenSeparately(VoxelMode mode) {
        Random random = new Random(7);
        for (int iteration = 0; iteration < 200; iteration++) {
            Sprite stack = SpriteStacks.of(
                    Stream.generate(() -> AsciiImages.createNoise(random, 4, 3, 3, 0).toBuilder()
                                    .setTrueColor(1, 1, 2, 0xff123456)
                                    .build())
                            .limit(3)
                            .toList(),
                    AsciiImages.PALETTE);
            DocumentSnapshot snapshot = DocumentSnapshot.of(stack);
            VoxelBox box = VoxelBox.fromCorners(createVoxel(random), createVoxel(random));
            int index = random.nextInt(4);
            VoxelWriter expected = new VoxelWriter(snapshot);
            box.forEachVoxel(voxel -> expected.writeVoxel(voxel, mode, index, IndexedImage.NO_TRUE_COLOR));

            VoxelWriter actual = new VoxelWriter(snapshot);
            actual.writeBox(box, mode, index, IndexedImage.NO_TRUE_COLOR);

            assertThat(actual.buildSprite()).isEqualTo(expected.buildSprite());
            assertThat(actual.getMaxIndex()).isEqualTo(expected.getMaxIndex());
        }
    }

    private static Voxel createVoxel(Random random) {
        return new Voxel(random.nextInt(-1, 5), random.nextInt(-1, 4), random.nextInt(-1, 4));
    }
}
