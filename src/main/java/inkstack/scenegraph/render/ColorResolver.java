package inkstack.scenegraph.render;

import inkstack.raster.ArgbImage;
import inkstack.raster.FragmentBuffer;
import inkstack.raster.Framebuffer;
import inkstack.scene.TiltShift;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.runtime.SceneWorld;
import inkstack.util.ParallelJobs;
import inkstack.util.ParallelRowLoop;

/**
 * Converts a frame to ARGB: light, banks, fog, translucent fragments, the palette limit and tilt-shift, in that order. The
 * first three run band by band, while the rows are in the processor's cache.
 */
final class ColorResolver {
    private final PaletteLimiter limiter = new PaletteLimiter();
    private final TiltShift tiltShift = new TiltShift();
    private final ParallelRowLoop rowLoop = ParallelJobs.createRowLoop(this::resolveBand);
    private final BankedFrame frame;
    private final LightingPass lighting;
    private final FogPass fog;
    private int[] targetPixels = {};

    ColorResolver(BankedFrame frame, SceneCamera view, LightingPass lighting) {
        this.frame = frame;
        this.lighting = lighting;
        fog = new FogPass(frame, view, rowLoop.getWorkerCount());
    }

    /** Call it after {@link LightingPass#begin}. */
    void resolve(SceneWorld world, ArgbImage target) {
        targetPixels = target.getPixels();
        fog.begin(world.getEnvironment(), lighting.getStipple());
        rowLoop.run(target.getWidth(), target.getHeight());
        blendFragments(target.getPixels());
        limiter.apply(world, target.getPixels());
        if (world.getEnvironment().get(EnvironmentProperties.TILT_SHIFT)) {
            tiltShift.apply(target);
        }
    }

    private void resolveBand(int workerIndex, int top, int bottom) {
        int width = frame.getFramebuffer().getWidth();
        lighting.applyRows(workerIndex, top, bottom);
        frame.writeColors(targetPixels, top * width, bottom * width);
        fog.applyRows(workerIndex, targetPixels, top, bottom);
    }

    /** A fragment takes the light of the opaque pixel behind it. */
    private void blendFragments(int[] argb) {
        Framebuffer framebuffer = frame.getFramebuffer();
        FragmentBuffer fragments = framebuffer.getFragments();
        for (int pixelIndex = 0; pixelIndex < fragments.getPixelCount(); pixelIndex++) {
            int cellIndex = fragments.getCellIndex(pixelIndex);
            for (int fragment = fragments.getFirst(cellIndex);
                    fragment != FragmentBuffer.NONE;
                    fragment = fragments.getNext(fragment)) {
                if (fragments.isBehind(
                        fragment, framebuffer.getCells()[cellIndex], framebuffer.getTags()[cellIndex])) {
                    continue;
                }
                int cell = fragments.getCell(fragment);
                PaletteBank bank = frame.getBank(fragments.getTag(fragment));
                int color = fog.fadeFragment(
                        bank.getColors()[frame.getColorOffset(cellIndex, cell)], Framebuffer.unpackDepth(cell));
                argb[cellIndex] =
                        bank.getBlendMode(Framebuffer.unpackIndex(cell)).composite(argb[cellIndex], color, 255);
            }
        }
    }
}
