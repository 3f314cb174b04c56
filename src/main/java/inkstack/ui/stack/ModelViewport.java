package inkstack.ui.stack;

import com.formdev.flatlaf.util.SystemInfo;
import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.document.stack.VoxelVolume;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.GestureFactory;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.stack.ModelRenderer;
import inkstack.editor.stack.OrbitCamera;
import inkstack.editor.stack.Viewpoint;
import inkstack.editor.stack.VolumeCache;
import inkstack.editor.stack.VoxelSymmetry;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.SliceRange;
import inkstack.operation.stack.VoxelSelection;
import inkstack.paint.SubpixelPoint;
import inkstack.parameter.Vector3;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.ui.canvas.PinchGesture;
import inkstack.ui.canvas.WheelEventTranslator;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.event.MouseEvent;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The 3D view of one stack. It renders on the event thread, so an edit shows in the next frame. */
final class ModelViewport extends ModelComponent {
    static final double DEFAULT_YAW = 35;
    static final double DEFAULT_PITCH = 25;

    private static final long serialVersionUID = 1;
    private static final int MAX_SIDE = 1024;
    /** Counts solid and empty voxels. */
    private static final long MAX_VOXELS = 512L * 512 * 512;

    private static final double DEGREES_PER_PIXEL = 0.4;
    private static final double MIN_ZOOM = 0.1;
    private static final double MAX_ZOOM = 200;
    private static final double ZOOM_PER_STEP = 1.25;
    /** The part of the view's width and height that a fitted model takes. */
    private static final double FIT_FRACTION = 0.82;

    private final transient EditorDocument document;
    private final transient Runnable activationHandler;
    private final transient ObservableProperty<Double> displayedZoom = new ObservableProperty<>(1.0);
    private transient ModelRenderer renderer = new ModelRenderer();
    private transient OrbitCamera camera = new OrbitCamera(DEFAULT_YAW, DEFAULT_PITCH, 1, Vector3.ZERO);
    private transient @Nullable BufferedImage image;
    private transient List<Object> overlayState = List.of();
    /** The view size and model bounds of the last fit; null once the user has zoomed or panned. */
    private transient @Nullable List<Object> fittedGeometry = List.of();

    /** {@code activationHandler} makes this view the active one. */
    ModelViewport(Editor editor, ModelViews views, EditorDocument document, Runnable activationHandler) {
        super(editor, views);
        this.document = document;
        this.activationHandler = activationHandler;
        Widgets.withName(this, "3D view");
        WheelEventTranslator wheel = new WheelEventTranslator(SystemInfo.isMacOS, editor.getSettings().wheelZooms::get);
        addMouseWheelListener(event -> handleWheel(wheel.translateEvent(event), toPointer(event)));
        new PinchGesture(steps -> zoomAt(steps, 0, 0)).attachTo(this);
    }

    void zoomAt(int steps, double x, double y) {
        double factor = Math.clamp(Math.pow(ZOOM_PER_STEP, steps), MIN_ZOOM / camera.zoom(), MAX_ZOOM / camera.zoom());
        moveCamera(camera.zoomAt(factor, x, y));
    }

    ObservableProperty<Double> getZoom() {
        return displayedZoom;
    }

    void setZoom(double zoom) {
        moveCamera(camera.withZoom(zoom));
    }

    /** Applies {@code rotation} to the camera, and keeps the model fitted to the view from then on. */
    void fitModel(UnaryOperator<OrbitCamera> rotation) {
        camera = rotation.apply(camera);
        fittedGeometry = List.of();
        repaint();
    }

    @Override
    Viewpoint getViewpoint() {
        VoxelVolume volume = VolumeCache.getVolume(document, getFrame());
        List<Object> geometry = List.of(getSize(), volume.getBounds());
        if (fittedGeometry != null && !fittedGeometry.equals(geometry)) {
            fittedGeometry = geometry;
            camera = camera.zoomToFit(
                    volume.getBounds(),
                    FIT_FRACTION * Math.max(1, getWidth()),
                    FIT_FRACTION * Math.max(1, getHeight()));
            displayedZoom.set(camera.zoom());
        }
        int sliceCount = SliceRange.of(document.getSnapshot())
                .filter(_ -> views.cutsAbove.get())
                .map(range -> range.high() + 1)
                .orElse(volume.getHeight());
        return new Viewpoint(
                camera,
                new VoxelVolume(volume.slices().subList(0, sliceCount), volume.transparentIndex()),
                Optional.empty());
    }

    @Override
    boolean isEditable() {
        return document.equals(editor.getDocument()) && isDisplayable(document);
    }

    @Override
    @Nullable
    Gesture beginGesture(PointerState press, int button) {
        // Another document has other colors, so the click that activates this one does not paint.
        boolean wasEditable = isEditable();
        activationHandler.run();
        if (!isDisplayable(document)) {
            return null;
        }
        ToolDescriptor tool = ToolManager.of(editor).getSelectedTool().get();
        if (button == MouseEvent.BUTTON2
                || press.space()
                || (button == MouseEvent.BUTTON3 && press.shift())
                || (button == MouseEvent.BUTTON1 && tool.hasTrait(ToolDescriptor.Trait.PANS))) {
            return beginCameraDrag(press, (start, drag) -> start.panBy(drag.x(), drag.y()));
        }
        if (button == MouseEvent.BUTTON1 && tool.id().equals("zoom")) {
            zoomAt(press.alt() ? -2 : 2, press.x(), press.y());
            return null;
        }
        Gesture toolGesture = button == MouseEvent.BUTTON1 && wasEditable ? pressTool(press) : null;
        if (toolGesture != null) {
            getViewpoint()
                    .pickSolid(press)
                    .ifPresent(hit -> views.setSectionPosition(
                            new Point(hit.voxel().x(), hit.voxel().y())));
            return toolGesture;
        }
        Viewpoint viewpoint = getViewpoint();
        // A model that has been zoomed into turns about the voxel under the pointer, so that it stays in view.
        Vector3 pivot = OrbitCamera.getCenter(viewpoint
                .pickSolid(press)
                .filter(_ -> !isEntirelyVisible(viewpoint))
                .map(hit -> new VoxelBox(hit.voxel(), hit.voxel()))
                .orElse(viewpoint.volume().getBounds()));
        double scale = DEGREES_PER_PIXEL / UIScale.getUserScaleFactor();
        return beginCameraDrag(
                press,
                (start, drag) ->
                        start.orbitAround(pivot, start.yaw() - drag.x() * scale, start.pitch() + drag.y() * scale));
    }

    @Override
    String getNavigationHint() {
        return "right-drag orbits · middle-drag or Space pans";
    }

    @Override
    void onHover(@Nullable PointerState position) {
        views.hoveredPosition.set(Optional.ofNullable(position)
                .filter(_ -> isEditable())
                .flatMap(pointer -> getViewpoint().pickSolid(pointer))
                .map(hit -> new Point(hit.voxel().x(), hit.voxel().y())));
    }

    @Override
    void onEditorChanged() {
        Sprite sprite = document.getSprite();
        List<Object> state = List.of(
                isDisplayable(document), VoxelSymmetry.getPlanes(sprite), SliceRange.of(document.getSnapshot()));
        if (!state.equals(overlayState)) {
            overlayState = state;
            repaint();
        } else if (isShowing() && isDisplayable(document)) {
            Rect area = renderModel(getImage());
            double scale = getSystemScale();
            if (!area.isEmpty()) {
                repaint(
                        (int) (area.x() / scale),
                        (int) (area.y() / scale),
                        (int) (area.width() / scale) + 2,
                        (int) (area.height() / scale) + 2);
            }
        }
    }

    @Override
    public void removeNotify() {
        super.removeNotify();
        image = null;
        renderer = new ModelRenderer();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        // The canvas color would hide dark voxels in the dark theme.
        g.setColor(Theme.getCheckerColor(false));
        g.fillRect(0, 0, getWidth(), getHeight());
        g.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        if (isDisplayable(document)) {
            paintModel(g);
        } else {
            String message = "The 3D view requires a stack of at most 1,024 voxels a side, and 512³ in all";
            g.setColor(Theme.getMutedTextColor());
            g.drawString(message, (getWidth() - g.getFontMetrics().stringWidth(message)) / 2, getHeight() / 2);
        }
        g.dispose();
    }

    /** Returns whether {@code document} is a stack within {@link #MAX_SIDE} and {@link #MAX_VOXELS}. */
    static boolean isDisplayable(EditorDocument document) {
        Sprite sprite = document.getSprite();
        int sliceCount = StackSlices.getSliceLayers(sprite).size();
        return SpriteStacks.isStack(sprite)
                && sliceCount > 0
                && Math.max(sliceCount, Math.max(sprite.width(), sprite.height())) <= MAX_SIDE
                && (long) sprite.width() * sprite.height() * sliceCount <= MAX_VOXELS;
    }

    private void paintModel(Graphics2D g) {
        ModelOverlay overlay = createOverlay();
        VoxelFace front = VoxelFace.ofDirection(
                document.getSprite().getSetting(PoseTable.SETTING).stackForward());
        boolean isArrowBehind = !camera.isFacing(front);
        overlay.paintWalls(g);
        SliceRange.of(document.getSnapshot()).ifPresent(range -> overlay.paintSliceRange(g, range.low(), range.high()));
        VoxelSymmetry.getPlanes(document.getSprite()).forEach(plane -> overlay.paintMirrorPlane(g, plane));
        // Antialiasing the long lines of the walls would take as long as rendering a stroke.
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        if (isArrowBehind) {
            overlay.paintForwardArrow(g, front);
        }
        BufferedImage modelImage = getImage();
        renderModel(modelImage);
        double scale = getSystemScale();
        g.drawImage(modelImage, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
        if (!isArrowBehind) {
            overlay.paintForwardArrow(g, front);
        }
        VoxelSelection selection = VoxelSelection.of(document.getSnapshot());
        if (!selection.isEmpty()) {
            overlay.paintSelection(g, selection.getBounds());
        }
        paintCursor(g);
    }

    /** Returns the image of the model, which has the view's size in device pixels. */
    private BufferedImage getImage() {
        int width = Math.max(1, (int) Math.round(getWidth() * getSystemScale()));
        int height = Math.max(1, (int) Math.round(getHeight() * getSystemScale()));
        if (image == null || image.getWidth() != width || image.getHeight() != height) {
            image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        }
        return image;
    }

    /** Brings {@code target} up to date, and returns the area that changed. */
    private Rect renderModel(BufferedImage target) {
        Viewpoint viewpoint = getViewpoint();
        return renderer.renderVolume(
                viewpoint.volume(),
                new ModelRenderer.Settings(
                        camera.withZoom(camera.zoom() * getSystemScale()),
                        target.getWidth(),
                        target.getHeight(),
                        editor.getDisplayOptions().getDisplayPalette(document.getSprite(), getFrame()),
                        views.shaded.get(),
                        views.gridVisible.get(),
                        VoxelSelection.of(document.getSnapshot()),
                        Theme.getAccentColor().getRGB()),
                ((DataBufferInt) target.getRaster().getDataBuffer()).getData());
    }

    private boolean isEntirelyVisible(Viewpoint viewpoint) {
        VoxelBox bounds = viewpoint.volume().getBounds();
        return Rect.ofSize(getWidth(), getHeight())
                .contains(ModelRenderer.projectBox(camera.createProjection(getWidth(), getHeight(), bounds), bounds));
    }

    private double getSystemScale() {
        return UIScale.getSystemScaleFactor(getGraphicsConfiguration());
    }

    private int getFrame() {
        return document.equals(editor.getDocument())
                ? editor.getDisplayedFrame()
                : document.getSnapshot().frame();
    }

    /** {@code motion} receives the camera at the press and the distance that the pointer has moved since. */
    private Gesture beginCameraDrag(PointerState press, BiFunction<OrbitCamera, SubpixelPoint, OrbitCamera> motion) {
        OrbitCamera start = camera;
        return GestureFactory.of(
                pointer -> moveCamera(
                        motion.apply(start, new SubpixelPoint(pointer.x() - press.x(), pointer.y() - press.y()))),
                () -> {},
                () -> moveCamera(start));
    }

    private void moveCamera(OrbitCamera newCamera) {
        camera = newCamera;
        displayedZoom.set(camera.zoom());
        fittedGeometry = null;
        repaint();
        refreshCursor();
    }

    private void handleWheel(WheelEventTranslator.Action action, PointerState pointer) {
        switch (action) {
            case WheelEventTranslator.Zoom(int steps) -> zoomAt(steps, pointer.x(), pointer.y());
            case WheelEventTranslator.Pan(double dx, double dy) -> moveCamera(camera.panBy(dx, dy));
            case WheelEventTranslator.ResizeBrush resize -> resize.applyTo(editor);
            case WheelEventTranslator.SelectColor selection -> selection.applyTo(editor);
        }
    }
}
