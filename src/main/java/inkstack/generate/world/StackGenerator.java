package inkstack.generate.world;

import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.generate.GeneratorPalette;
import inkstack.generate.SeededRandom;
import inkstack.generate.SpriteGenerator;
import inkstack.raster.ArgbImage;
import inkstack.raster.Framebuffer;
import inkstack.raster.IndexedImage;
import inkstack.scene.SpriteStack;
import inkstack.scene.StackRenderer;
import inkstack.scene.YawRotation;
import java.util.List;
import java.util.function.BiFunction;

/** Generates a sprite stack with one of three grammars: tree, house or vehicle. */
public final class StackGenerator implements SpriteGenerator {
    private static final List<BiFunction<SeededRandom, GeneratorPalette, VoxelBuilder>> GRAMMARS =
            List.of(TreeGrammar::build, HouseGrammar::build, VehicleGrammar::build);
    private static final int THUMBNAIL_SIZE = 48;

    @Override
    public String getName() {
        return "stack";
    }

    @Override
    public String getDescription() {
        return "A tree, a house or a vehicle as a stack of 32×32 slices";
    }

    @Override
    public Sprite generate(SeededRandom random, GeneratorPalette palette) {
        VoxelBuilder model = random.forkInvariant().nextElement(GRAMMARS).apply(random.fork("model"), palette);
        return SpriteStacks.withSlices(
                palette.createSprite(VoxelBuilder.SIZE, VoxelBuilder.SIZE),
                List.of(model.buildSlices(palette.getTransparentIndex())));
    }

    /** Renders the stack rotated, from 30° above. */
    @Override
    public ArgbImage renderThumbnail(Sprite result) {
        SpriteStack stack = SpriteStack.of(StackSlices.renderSlices(result, 0));
        Framebuffer frame = new Framebuffer(THUMBNAIL_SIZE, THUMBNAIL_SIZE);
        frame.clear(result.transparentIndex());
        new StackRenderer()
                .setOrientation(YawRotation.of(35), 0.5)
                .draw(frame, stack, THUMBNAIL_SIZE / 2, (THUMBNAIL_SIZE + stack.getRowCount()) / 2 - 2);
        return ArgbImage.of(frame.toImage(result.transparentIndex()), result.palette());
    }

    /** Lays out the slices in a horizontal strip, bottom slice first. */
    @Override
    public Sprite toSingleImage(Sprite result) {
        List<IndexedImage> slices = StackSlices.renderSlices(result, 0);
        return GeneratedSpriteFactory.createSingleLayerSprite(
                result,
                GeneratedSpriteFactory.createImage(
                        VoxelBuilder.SIZE * slices.size(),
                        VoxelBuilder.SIZE,
                        result.transparentIndex(),
                        (x, y) -> slices.get(x / VoxelBuilder.SIZE).get(x % VoxelBuilder.SIZE, y)));
    }
}
