package inkstack.ui.stack;

import com.formdev.flatlaf.util.UIScale;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.CoalescingExecutor;
import inkstack.editor.Editor;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.ToolManager;
import inkstack.raster.Orientation;
import inkstack.raster.Point;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Widgets;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;

/** Shows the stack's side and front cross-sections through the pixel under the pointer, or else the last one clicked. */
final class CrossSectionsPanel extends JPanel {
    private static final long serialVersionUID = 1;
    private static final int GAP = 8;

    /** The rendered front and side cross-sections. */
    private record SectionImages(BufferedImage front, BufferedImage side) {}

    private final transient Editor editor;
    private final transient ModelViews views;
    private final transient CoalescingExecutor worker;
    private final CrossSectionView frontView;
    private final CrossSectionView sideView;
    private final JLabel frontTitle = Widgets.createMutedLabel("Front");
    private final JLabel sideTitle = Widgets.createMutedLabel("Side");

    CrossSectionsPanel(Editor editor, ModelViews views) {
        super(null);
        this.editor = editor;
        this.views = views;
        worker = editor.createCoalescingExecutor("Cross-sections");
        frontView = new CrossSectionView(editor, views, VoxelFace.FRONT, "Front section", this::computeSharedScale);
        sideView = new CrossSectionView(editor, views, VoxelFace.RIGHT, "Side section", this::computeSharedScale);
        Stream.of(sideTitle, frontTitle, sideView, frontView).forEach(this::add);
        setPreferredSize(UIScale.scale(new Dimension(200, 150)));
        editor.watchValue(
                () -> List.of(
                        editor.getSprite().getBounds(),
                        editor.getSprite().layers().size()),
                _ -> revalidate());
        editor.onChange(this::updateSections);
        editor.getPointer().onChange(this::updateSections);
        views.hoveredPosition.onChange(this::updateSections);
        views.onSectionMoved(this::updateSections);
        ToolManager.of(editor)
                .getPressed()
                .bind(pressed -> findCanvasPointer().filter(_ -> pressed).ifPresent(views::setSectionPosition));
        addHierarchyListener(_ -> updateSections());
    }

    /** Places the sections side by side or one above the other, whichever displays them larger. */
    @Override
    public void doLayout() {
        Sprite sprite = editor.getSprite();
        int sliceCount = Math.max(1, StackSlices.getSliceLayers(sprite).size());
        int gap = UIScale.scale(GAP);
        int width = getWidth() - 2 * gap;
        int titleHeight = sideTitle.getPreferredSize().height + gap;
        double rowScale = Math.min(
                (double) width / (sprite.width() + sprite.height()), (double) (getHeight() - titleHeight) / sliceCount);
        double columnScale = Math.min(
                (double) width / Math.max(sprite.width(), sprite.height()),
                (getHeight() / 2.0 - titleHeight) / sliceCount);
        int height = getHeight() - gap;
        if (columnScale > rowScale) {
            layOutSection(sideTitle, sideView, new Rectangle(gap, 0, width, height / 2), titleHeight);
            layOutSection(frontTitle, frontView, new Rectangle(gap, height / 2, width, height / 2), titleHeight);
        } else {
            int sideWidth = (width - gap)
                    * Math.clamp(100L * sprite.width() / (sprite.width() + sprite.height()), 34, 66)
                    / 100;
            layOutSection(sideTitle, sideView, new Rectangle(gap, 0, sideWidth, height), titleHeight);
            layOutSection(
                    frontTitle,
                    frontView,
                    new Rectangle(sideWidth + 2 * gap, 0, width - gap - sideWidth, height),
                    titleHeight);
        }
    }

    private static void layOutSection(JLabel title, CrossSectionView view, Rectangle area, int titleHeight) {
        title.setBounds(area.x, area.y, area.width, titleHeight);
        view.setBounds(area.x, area.y + titleHeight, area.width, Math.max(0, area.height - titleHeight));
    }

    private double computeSharedScale() {
        return Math.min(frontView.computeFitScale(), sideView.computeFitScale());
    }

    private Optional<Point> findCanvasPointer() {
        return editor.getPointer().get().map(PointerState::getPixel).filter(this::isOnCanvas);
    }

    private boolean isOnCanvas(Point pixel) {
        return editor.getSprite().getBounds().contains(pixel.x(), pixel.y());
    }

    /** Names a section by the stack's forward direction. {@code viewSide} is the side, +x or +y, that it is seen from. */
    static String formatTitle(Sprite sprite, VoxelFace viewSide, int position) {
        VoxelFace front =
                VoxelFace.ofDirection(sprite.getSetting(PoseTable.SETTING).stackForward());
        String coordinate = (viewSide.getAxis() == 0 ? ", x " : ", y ") + position;
        if (front.getAxis() == viewSide.getAxis()) {
            return (front.isPositive() ? "Front" : "Back") + coordinate;
        }
        // Seen from +y, +x points right; seen from +x, +y points left.
        return "Side" + coordinate + (front.isPositive() == (front.getAxis() == 0) ? " (front →)" : " (← front)");
    }

    private void updateSections() {
        Sprite sprite = editor.getSprite();
        if (!isShowing() || StackSlices.getSliceLayers(sprite).isEmpty()) {
            return;
        }
        Point position = findCanvasPointer()
                .or(() -> views.hoveredPosition.get().filter(this::isOnCanvas))
                .orElseGet(views::getSectionPosition);
        int frame = editor.getDisplayedFrame();
        Palette palette = editor.getDisplayedPalette();
        worker.submit(
                () -> {
                    VoxelVolume volume = VoxelVolume.of(sprite, frame);
                    return new SectionImages(
                            PixelArtGraphics.toBufferedImage(
                                    Orientation.FLIP_HORIZONTAL.apply(volume.getColumnSection(position.x())), palette),
                            PixelArtGraphics.toBufferedImage(volume.getRowSection(position.y()), palette));
                },
                images -> {
                    frontTitle.setText(formatTitle(sprite, VoxelFace.FRONT, position.x()));
                    sideTitle.setText(formatTitle(sprite, VoxelFace.RIGHT, position.y()));
                    frontView.setSection(images.front(), sprite.height() - 1 - position.y());
                    sideView.setSection(images.side(), position.x());
                });
    }
}
