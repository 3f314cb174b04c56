package inkstack.scenegraph.preview;

import inkstack.raster.ArgbImage;
import inkstack.scenegraph.asset.SceneClock;
import java.util.List;
import java.util.function.Supplier;

/** The last frame of a {@link PreviewSession}, which overwrites this object and its image when it renders the next one. */
public final class RenderedFrame {
    private final Supplier<List<String>> statusSupplier;
    private ArgbImage image = new ArgbImage(1, 1, new int[1]);
    private int margin;
    private double scrollX;
    private double scrollY;
    private long nextFrameDelayMillis;

    RenderedFrame(Supplier<List<String>> statusSupplier) {
        this.statusSupplier = statusSupplier;
    }

    public ArgbImage getImage() {
        return image;
    }

    /** Returns the pixels by which the image exceeds the screen on each side: 1 with smooth scrolling, otherwise 0. */
    public int getMargin() {
        return margin;
    }

    /** Returns how long the frame stays valid if the request is unchanged; {@link SceneClock#NEVER} if nothing is animated. */
    public long getNextFrameDelayMillis() {
        return nextFrameDelayMillis;
    }

    /** Computes the lines for a status bar. */
    public List<String> listStatusMessages() {
        return statusSupplier.get();
    }

    /** Returns a copy of the image without the margin. The caller may retain it. */
    public ArgbImage copyScreenImage() {
        int width = image.getWidth() - 2 * margin;
        int height = image.getHeight() - 2 * margin;
        int[] pixels = new int[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(image.getPixels(), (y + margin) * image.getWidth() + margin, pixels, y * width, width);
        }
        return new ArgbImage(width, height, pixels);
    }

    /** Returns the fraction of a pixel by which to shift the upscaled image left. */
    double getScrollX() {
        return scrollX;
    }

    /** Returns the fraction of a pixel by which to shift the upscaled image up. */
    double getScrollY() {
        return scrollY;
    }

    /** Sizes the image for {@code screen} plus {@code newMargin} on each side, and resets the scroll offset. */
    void resize(ScreenSettings screen, int newMargin) {
        margin = newMargin;
        setScroll(0, 0);
        int width = screen.width() + 2 * margin;
        int height = screen.height() + 2 * margin;
        if (image.getWidth() != width || image.getHeight() != height) {
            image = new ArgbImage(width, height, new int[width * height]);
        }
    }

    void setScroll(double x, double y) {
        scrollX = x;
        scrollY = y;
    }

    void setNextFrameDelayMillis(long delayMillis) {
        nextFrameDelayMillis = delayMillis;
    }
}
