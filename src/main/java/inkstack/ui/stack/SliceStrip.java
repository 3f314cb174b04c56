package inkstack.ui.stack;

import com.formdev.flatlaf.ui.FlatUIUtils;
import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Palette;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.editor.Editor;
import inkstack.operation.SliceRange;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * Lists slice thumbnails, top slice first. A click selects a slice; a drag or Shift+click selects a range to paint
 * through.
 */
final class SliceStrip extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int UNSCALED_WIDTH = 92;
    private static final int NUMBER_WIDTH = 22;
    private static final int PADDING = 3;

    private final transient Editor editor;
    private transient List<Layer> paintedSlices = List.of();
    private transient List<Object> paintedState = List.of();
    private int anchorIndex;

    SliceStrip(Editor editor) {
        this.editor = editor;
        Widgets.withName(this, "Slices");
        setToolTipText("Drag or Shift+click to paint through several slices");
        setAutoscrolls(true);
        MouseAdapter mouseHandler = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                anchorIndex = SliceRange.of(editor.getSnapshot())
                        .filter(_ -> event.isShiftDown())
                        .map(SliceRange::getAnchor)
                        .orElse(getSliceIndexAt(event.getY()));
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                editor.getDocument()
                        .updateNavigation(snapshot ->
                                SliceRange.selectLevels(snapshot, anchorIndex, getSliceIndexAt(event.getY())));
            }
        };
        addMouseListener(mouseHandler);
        addMouseMotionListener(mouseHandler);
        editor.onChange(this::repaintChanges);
        editor.watchValue(
                () -> List.of(
                        getSliceCount() * getRowHeight(),
                        SliceRange.of(editor.getSnapshot()).map(SliceRange::current)),
                _ -> {
                    revalidate();
                    SwingUtilities.invokeLater(() -> SliceRange.of(editor.getSnapshot())
                            .ifPresent(range -> scrollRectToVisible(getRowBounds(range.current()))));
                });
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(UIScale.scale(UNSCALED_WIDTH), getSliceCount() * getRowHeight());
    }

    @Override
    protected void paintComponent(Graphics g) {
        super.paintComponent(g);
        Sprite sprite = editor.getSprite();
        List<Layer> slices = StackSlices.getSliceLayers(sprite);
        Optional<SliceRange> range = SliceRange.of(editor.getSnapshot());
        Palette palette = editor.getDisplayedPalette();
        Rectangle clip = g.getClipBounds();
        g.setFont(Theme.getSmallFont());
        for (int sliceIndex = Math.max(0, getSliceIndexAt(clip.y + clip.height));
                sliceIndex <= Math.min(slices.size() - 1, getSliceIndexAt(clip.y));
                sliceIndex++) {
            Rectangle rowBounds = getRowBounds(sliceIndex);
            boolean isActive = range.isPresent() && range.get().current() == sliceIndex;
            if (range.isPresent() && range.get().contains(sliceIndex)) {
                g.setColor(Theme.withAlpha(Theme.getAccentColor(), isActive ? 150 : 60));
                g.fillRect(rowBounds.x, rowBounds.y, rowBounds.width, rowBounds.height);
            }
            g.setColor(isActive ? Theme.getTextColor() : Theme.getMutedTextColor());
            String label = Integer.toString(sliceIndex + 1);
            FlatUIUtils.drawString(
                    this,
                    g,
                    label,
                    (UIScale.scale(NUMBER_WIDTH) - g.getFontMetrics().stringWidth(label)) / 2,
                    rowBounds.y + (rowBounds.height + g.getFontMetrics().getAscent()) / 2 - 1);
            Rectangle thumbnailBounds = new Rectangle(
                    UIScale.scale(NUMBER_WIDTH),
                    rowBounds.y + UIScale.scale(PADDING),
                    getThumbnailWidth(),
                    rowBounds.height - 2 * UIScale.scale(PADDING));
            g.setColor(Theme.getCheckerColor(false));
            g.fillRect(thumbnailBounds.x, thumbnailBounds.y, thumbnailBounds.width, thumbnailBounds.height);
            PixelArtGraphics.paintFitted(
                    g,
                    PixelArtGraphics.createThumbnail(
                            Composition.of(sprite, List.of(slices.get(sliceIndex)), editor.getDisplayedFrame()),
                            palette,
                            sprite.getBounds(),
                            thumbnailBounds.width),
                    thumbnailBounds,
                    false);
        }
    }

    /** Repaints only the rows of the changed slices, unless the layout, frame, palette or selection changed. */
    private void repaintChanges() {
        List<Layer> slices = StackSlices.getSliceLayers(editor.getSprite());
        List<Object> state = List.of(
                slices.size(),
                editor.getSprite().getBounds(),
                editor.getDisplayedFrame(),
                editor.getDisplayedPalette(),
                SliceRange.of(editor.getSnapshot()));
        if (state.equals(paintedState)) {
            IntStream.range(0, slices.size())
                    .filter(sliceIndex -> !slices.get(sliceIndex).equals(paintedSlices.get(sliceIndex)))
                    .forEach(sliceIndex -> repaint(getRowBounds(sliceIndex)));
        } else {
            repaint();
        }
        paintedSlices = slices;
        paintedState = state;
    }

    private int getSliceCount() {
        return StackSlices.getSliceLayers(editor.getSprite()).size();
    }

    private static int getThumbnailWidth() {
        return UIScale.scale(UNSCALED_WIDTH - NUMBER_WIDTH - 2 * PADDING);
    }

    private int getRowHeight() {
        int proportionalHeight = getThumbnailWidth()
                * editor.getSprite().height()
                / editor.getSprite().width();
        return Math.clamp(proportionalHeight, UIScale.scale(14), UIScale.scale(32)) + 2 * UIScale.scale(PADDING);
    }

    private Rectangle getRowBounds(int sliceIndex) {
        return new Rectangle(0, (getSliceCount() - 1 - sliceIndex) * getRowHeight(), getWidth(), getRowHeight());
    }

    private int getSliceIndexAt(int y) {
        return getSliceCount() - 1 - Math.floorDiv(y, getRowHeight());
    }
}
