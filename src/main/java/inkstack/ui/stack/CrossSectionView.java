package inkstack.ui.stack;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.Editor;
import inkstack.editor.GestureFactory;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.stack.FaceHit;
import inkstack.editor.stack.OrbitCamera;
import inkstack.editor.stack.Viewpoint;
import inkstack.editor.stack.VolumeCache;
import inkstack.operation.SliceRange;
import inkstack.operation.stack.VoxelSelection;
import inkstack.raster.Point;
import inkstack.ui.widgets.PixelArtGraphics;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Displays one vertical cross-section of the stack, which the tools paint like the canvas. The selected slices are marked
 * beside it, where a click selects a slice.
 */
final class CrossSectionView extends ModelComponent {
    private static final long serialVersionUID = 1;
    private static final int MARGIN = 9;

    private final VoxelFace face;
    private final transient DoubleSupplier sharedScale;
    private transient @Nullable BufferedImage sectionImage;
    private int intersectionColumn;

    /**
     * Creates the section that is seen from {@code face}. {@code sharedScale} supplies the scale at which both
     * cross-sections fit, so that their slices are aligned.
     */
    CrossSectionView(Editor editor, ModelViews views, VoxelFace face, String name, DoubleSupplier sharedScale) {
        super(editor, views);
        this.face = face;
        this.sharedScale = sharedScale;
        Widgets.withName(this, name);
        addMouseWheelListener(event -> {
            int steps = event.getWheelRotation();
            views.setSectionPosition(views.getSectionPosition()
                    .translate(
                            steps * face.getNormal().x(),
                            steps * face.getNormal().y()));
            refreshCursor();
        });
    }

    /** Sets the image. {@code column} is where the other cross-section intersects this one. */
    void setSection(BufferedImage image, int column) {
        sectionImage = image;
        intersectionColumn = column;
        repaint();
    }

    /** Returns the largest scale at which this cross-section fits. */
    double computeFitScale() {
        int margins = 2 * UIScale.scale(MARGIN);
        return sectionImage == null
                ? 1
                : Math.min(
                        (double) Math.max(1, getWidth() - margins) / sectionImage.getWidth(),
                        (double) Math.max(1, getHeight() - margins) / sectionImage.getHeight());
    }

    @Override
    Viewpoint getViewpoint() {
        VoxelVolume volume = VolumeCache.getVolume(editor.getDocument(), editor.getDisplayedFrame());
        Rectangle imageBounds =
                getImageBounds(face == VoxelFace.FRONT ? volume.getDepth() : volume.getWidth(), volume.getHeight());
        OrbitCamera camera = new OrbitCamera(0, 0, getZoom(), OrbitCamera.getCenter(volume.getBounds()))
                .withFacing(face)
                .panBy(imageBounds.getCenterX() - getWidth() / 2.0, imageBounds.getCenterY() - getHeight() / 2.0);
        Point position = views.getSectionPosition();
        Voxel origin = face == VoxelFace.FRONT ? new Voxel(position.x(), 0, 0) : new Voxel(0, position.y(), 0);
        return new Viewpoint(camera, volume, Optional.of(new FaceHit(origin, face)));
    }

    @Override
    boolean isEditable() {
        return ModelViewport.isDisplayable(editor.getDocument());
    }

    @Override
    @Nullable
    Gesture beginGesture(PointerState press, int button) {
        Gesture toolGesture = button == MouseEvent.BUTTON2 ? null : pressTool(press);
        if (toolGesture != null) {
            return toolGesture;
        }
        selectSliceAt(press);
        return GestureFactory.of(this::selectSliceAt, () -> {}, () -> {});
    }

    @Override
    String getNavigationHint() {
        return "the wheel moves the cut · click beside it to go to a slice";
    }

    @Override
    protected void paintComponent(Graphics g) {
        g.setColor(Theme.getCanvasColor());
        g.fillRect(0, 0, getWidth(), getHeight());
        BufferedImage image = sectionImage;
        if (image == null) {
            return;
        }
        Rectangle imageBounds = getImageBounds(image.getWidth(), image.getHeight());
        PixelArtGraphics.paintFitted(g, image, imageBounds, true);
        g.setColor(Theme.getAccentColor());
        int markerWidth = UIScale.scale(MARGIN - 2);
        SliceRange.of(editor.getSnapshot()).ifPresent(range -> {
            int top = imageBounds.y + (image.getHeight() - 1 - range.high()) * imageBounds.height / image.getHeight();
            int height = Math.max(1, (range.high() - range.low() + 1) * imageBounds.height / image.getHeight());
            g.fillRect(imageBounds.x - markerWidth - 1, top, markerWidth, height);
            g.fillRect(imageBounds.x + imageBounds.width + 1, top, markerWidth, height);
        });
        g.setColor(Theme.getMutedTextColor());
        g.fillRect(
                imageBounds.x + intersectionColumn * imageBounds.width / image.getWidth(),
                imageBounds.y + imageBounds.height + 1,
                Math.max(1, imageBounds.width / image.getWidth()),
                markerWidth / 2);
        if (isEditable()) {
            Graphics2D overlayGraphics = (Graphics2D) g.create();
            VoxelSelection selection = VoxelSelection.of(editor.getSnapshot());
            if (!selection.isEmpty()) {
                createOverlay().paintSelection(overlayGraphics, selection.getBounds());
            }
            paintCursor(overlayGraphics);
            overlayGraphics.dispose();
        }
    }

    private double getZoom() {
        return PixelArtGraphics.floorScale(sharedScale.getAsDouble());
    }

    private Rectangle getImageBounds(int columnCount, int sliceCount) {
        int width = Math.max(1, (int) (columnCount * getZoom()));
        int height = Math.max(1, (int) (sliceCount * getZoom()));
        return new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
    }

    private void selectSliceAt(PointerState pointer) {
        if (sectionImage != null) {
            int sliceIndex = (int) Math.floor(sectionImage.getHeight() / 2.0 - pointer.y() / getZoom());
            editor.getDocument()
                    .updateNavigation(snapshot -> SliceRange.selectLevels(snapshot, sliceIndex, sliceIndex));
        }
    }
}
