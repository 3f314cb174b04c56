package inkstack.scenegraph.render;

import inkstack.raster.FragmentBuffer;
import inkstack.raster.Framebuffer;
import inkstack.raster.Surface;
import inkstack.scene.Camera;
import java.util.Arrays;

/** Draws a one-pixel outline around the visible pixels of some tags, over whatever is behind them. */
final class StackOutliner {
    /** Engine units toward the camera, so that the ground does not hide the bottom of an outline. */
    private static final double DEPTH_OFFSET = 0.2;

    /** By tag: the outline's tag above its palette index, or 0 for no outline. */
    private int[] outlines = {};

    private boolean hasOutlines;

    void addOutline(int tag, int outlineTag, int paletteIndex) {
        if (tag >= outlines.length) {
            outlines = Arrays.copyOf(outlines, 2 * tag + 1);
        }
        outlines[tag] = outlineTag << Byte.SIZE | paletteIndex;
        hasOutlines = true;
    }

    /** Draws and removes the added outlines. */
    void drawOutlines(BankedFrame frame, Camera camera) {
        if (!hasOutlines) {
            return;
        }
        Framebuffer framebuffer = frame.getFramebuffer();
        int[] tags = framebuffer.getTags();
        for (int cellIndex = 0; cellIndex < tags.length; cellIndex++) {
            if (tags[cellIndex] < outlines.length && outlines[tags[cellIndex]] != 0) {
                outlinePixel(frame, camera, cellIndex, framebuffer.getCells()[cellIndex], tags[cellIndex]);
            }
        }
        FragmentBuffer fragments = framebuffer.getFragments();
        for (int pixelIndex = 0; pixelIndex < fragments.getPixelCount(); pixelIndex++) {
            int cellIndex = fragments.getCellIndex(pixelIndex);
            for (int fragment = fragments.getFirst(cellIndex);
                    fragment != FragmentBuffer.NONE;
                    fragment = fragments.getNext(fragment)) {
                int tag = fragments.getTag(fragment);
                if (tag < outlines.length
                        && outlines[tag] != 0
                        && !fragments.isBehind(fragment, framebuffer.getCells()[cellIndex], tags[cellIndex])) {
                    outlinePixel(frame, camera, cellIndex, fragments.getCell(fragment), tag);
                }
            }
        }
        Arrays.fill(outlines, 0);
        hasOutlines = false;
    }

    private void outlinePixel(BankedFrame frame, Camera camera, int cellIndex, int cell, int tag) {
        Framebuffer framebuffer = frame.getFramebuffer();
        int depth = Framebuffer.unpackDepth(cell);
        int outlineCell = Framebuffer.packCell(
                Framebuffer.clampDepth(depth + (int) (DEPTH_OFFSET * camera.getDepthPerUnit(depth))),
                Surface.UNLIT,
                outlines[tag] & 0xff);
        framebuffer.setTag(outlines[tag] >>> Byte.SIZE, null);
        for (int direction = 0; direction < 4; direction++) {
            int x = cellIndex % framebuffer.getWidth() + (direction < 2 ? 2 * direction - 1 : 0);
            int y = cellIndex / framebuffer.getWidth() + (direction < 2 ? 0 : 2 * direction - 5);
            if (x >= 0
                    && y >= 0
                    && x < framebuffer.getWidth()
                    && y < framebuffer.getHeight()
                    && framebuffer.getTags()[y * framebuffer.getWidth() + x] != tag
                    && frame.getFrontTag(x, y) != tag) {
                framebuffer.drawPixel(x, y, outlineCell);
            }
        }
    }
}
