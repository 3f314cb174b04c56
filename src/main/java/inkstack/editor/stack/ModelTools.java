package inkstack.editor.stack;

import inkstack.color.Argb;
import inkstack.document.stack.Voxel;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.tools.SelectionMode;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolDescriptor.Trait;
import inkstack.editor.tools.ToolManager;
import inkstack.editor.tools.ToolPreview;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.InkKind;
import inkstack.operation.stack.VoxelMode;
import inkstack.operation.stack.VoxelSelection;
import inkstack.raster.IndexedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Applies the selected tool to the active stack, for the 3D view and the cross-sections. Pointer positions are in the
 * view coordinates of the {@link Viewpoint}. Confined to the event thread.
 */
public final class ModelTools {
    public static final String BOX_TOOL_ID = "voxel-box";
    public static final String EXTRUDE_TOOL_ID = "extrude";

    private static final Set<Trait> PAINT_TRAITS = Set.of(Trait.INK, Trait.ERASER, Trait.EFFECT, Trait.GRADIENT);
    private static final Set<InkKind> RECOLORING_INKS = Set.of(InkKind.SHADING, InkKind.LOCK_ALPHA, InkKind.REPLACE);

    private final ToolManager toolManager;
    private final Editor editor;
    private final ObservableProperty<VoxelMode> mode;
    private @Nullable ModelEdit edit;
    private Optional<FaceHit> editSection = Optional.empty();
    private @Nullable SurfaceImage hoverImage;
    private List<Object> hoverKey = List.of();
    private List<CursorFace> extrusionFaces = List.of();
    private List<Object> extrusionKey = List.of();

    /** A face that a click would change, with the ARGB color that it would get; transparent if that is unknown. */
    public record CursorFace(FaceHit hit, int color) {}

    /** What a tool does on a model. */
    private enum Action {
        PAINT("Alt picks a color"),
        FILL("Click fills a side · Shift+click fills the color through the model"),
        PICK("Click to pick a color"),
        BOX("Drag the base, move outward to add or inward to carve, then click"),
        EXTRUDE("Drag a face outward or inward · Shift takes all its colors"),
        SELECT("Drag from corner to corner, move to set the depth, then click · drag the selection to move it"),
        SELECT_COLOR("Click to select around the connected voxels of a color"),
        MOVE("Drag a face to move in its plane · Shift keeps to one axis · Ctrl copies"),
        NONE("This tool does not edit the model");

        final String hint;

        Action(String hint) {
            this.hint = hint;
        }
    }

    /** {@code mode} is what the paint tools do in the 3D view. */
    public ModelTools(Editor editor, ObservableProperty<VoxelMode> mode) {
        this.editor = editor;
        this.mode = mode;
        toolManager = ToolManager.of(editor);
    }

    /** Returns the status bar text for the tool that {@code pointer} would use. */
    public String getHint(PointerState pointer) {
        return getAction(toolManager.resolveTool(pointer)).hint;
    }

    /** Returns whether an edit that takes several clicks is in progress. */
    public boolean isEditing() {
        return edit != null
                && edit.getTransaction().isOpen()
                && toolManager.getPendingTransaction().get().isPresent();
    }

    /**
     * Handles a press. {@code viewpointSupplier} is called after any other transaction has been committed.
     *
     * @return null if the tool has nothing to do at {@code pointer}
     */
    public @Nullable Gesture press(Supplier<Viewpoint> viewpointSupplier, PointerState pointer) {
        if (edit != null
                && isEditing()
                && editSection.equals(viewpointSupplier.get().section())) {
            return edit.press(viewpointSupplier.get(), pointer);
        }
        editor.stopPlayback();
        EditorDocument document = editor.getDocument();
        document.commitTransaction();
        Viewpoint viewpoint = viewpointSupplier.get();
        ToolDescriptor tool = toolManager.resolveTool(pointer);
        SolidTools solidTools = new SolidTools(toolManager, document, viewpoint);
        VoxelSelection selection = VoxelSelection.of(document.getSnapshot());
        boolean removes = viewpoint.section().isEmpty()
                ? mode.get() == VoxelMode.REMOVE
                : pointer.button() == PointerState.Button.RIGHT;
        Action action = getAction(tool);
        FaceHit hit = pickFace(action, tool, viewpoint, pointer).orElse(null);
        if (hit == null) {
            return null;
        }
        boolean isSolid = viewpoint.volume().isSolid(hit.voxel());
        if (action == Action.FILL && pointer.shift() && isSolid) {
            return solidTools.fillSolid(hit, pointer, removes);
        }
        boolean isInSelection = !selection.isEmpty() && selection.allowsVoxel(hit.voxel());
        if (action == Action.MOVE
                || (tool.hasTrait(Trait.SELECTS)
                        && isInSelection
                        && !pointer.shift()
                        && toolManager.getOptions().selectionMode.get().applyModifiers(pointer)
                                == SelectionMode.REPLACE)) {
            return solidTools.beginMove(
                    hit, pointer, pointer.ctrl() && !selection.isEmpty() && isSelectionToolSelected());
        }
        boolean adds = (action == Action.BOX || action == Action.EXTRUDE)
                ? !removes
                : (action == Action.PAINT || action == Action.FILL)
                        && createBrush(tool, viewpoint).mode() == VoxelMode.ADD;
        if (adds
                && viewpoint.section().isEmpty()
                && !viewpoint.volume().getBounds().contains(hit.getNeighbor())) {
            editor.getStatus()
                    .showMessage("This face is on the bounds. To build on it, add slices or enlarge the canvas.");
        }
        return switch (action) {
            case PAINT, FILL ->
                beginEdit(
                        new SurfaceStroke(toolManager, document, createBrush(tool, viewpoint), hit),
                        viewpoint,
                        pointer);
            case BOX -> beginEdit(solidTools.beginBox(hit, removes), viewpoint, pointer);
            case SELECT -> beginEdit(solidTools.beginSelection(hit, pointer), viewpoint, pointer);
            case EXTRUDE -> solidTools.beginExtrusion(hit, pointer, removes ? -1 : 1);
            case SELECT_COLOR -> solidTools.selectSameColor(hit, pointer);
            case PICK -> solidTools.beginColorPicking(pointer);
            case MOVE, NONE -> null;
        };
    }

    /** Handles a move with no button pressed, and returns the faces that a click would affect. */
    public List<CursorFace> hover(Viewpoint viewpoint, PointerState pointer) {
        if (edit != null && isEditing() && editSection.equals(viewpoint.section())) {
            edit.hover(viewpoint, pointer);
        }
        EditorDocument document = editor.getDocument();
        ToolDescriptor tool = toolManager.resolveTool(pointer);
        Action action = getAction(tool);
        FaceHit hit = document.hasTransaction()
                ? null
                : pickFace(action, tool, viewpoint, pointer).orElse(null);
        if (hit == null) {
            return List.of();
        }
        return switch (action) {
            case PAINT -> previewPaint(createBrush(tool, viewpoint), hit, pointer);
            case EXTRUDE -> previewExtrusion(viewpoint, hit, pointer);
            default -> List.of(new CursorFace(hit, Argb.TRANSPARENT));
        };
    }

    private boolean isSelectionToolSelected() {
        return Stream.of(Trait.SELECTS, Trait.MOVES)
                .anyMatch(toolManager.getSelectedTool().get()::hasTrait);
    }

    private Gesture beginEdit(ModelEdit newEdit, Viewpoint viewpoint, PointerState pointer) {
        edit = newEdit;
        editSection = viewpoint.section();
        return newEdit.press(viewpoint, pointer);
    }

    private Optional<FaceHit> pickFace(Action action, ToolDescriptor tool, Viewpoint viewpoint, PointerState pointer) {
        return switch (action) {
            case PAINT, FILL -> createBrush(tool, viewpoint).pickFace(pointer);
            case BOX, SELECT -> viewpoint.pickFace(pointer);
            case PICK, MOVE ->
                viewpoint.section().isPresent() ? viewpoint.pickFace(pointer) : viewpoint.pickSolid(pointer);
            case EXTRUDE, SELECT_COLOR -> viewpoint.pickSolid(pointer);
            case NONE -> Optional.empty();
        };
    }

    private SurfaceBrush createBrush(ToolDescriptor tool, Viewpoint viewpoint) {
        boolean recolors = tool.hasTrait(Trait.EFFECT)
                || (tool.hasTrait(Trait.INK)
                        && RECOLORING_INKS.contains(toolManager.getOptions().ink.get()));
        DocumentSnapshot snapshot = editor.getSnapshot();
        return new SurfaceBrush(
                snapshot,
                VolumeCache.getVolume(editor.getDocument(), editor.getDisplayedFrame()),
                viewpoint,
                tool,
                viewpoint.section().isPresent() || tool.hasTrait(Trait.ERASER)
                        ? VoxelMode.REPLACE
                        : recolors ? VoxelMode.PAINT : mode.get());
    }

    private List<CursorFace> previewExtrusion(Viewpoint viewpoint, FaceHit hit, PointerState pointer) {
        List<Object> key = List.of(viewpoint.volume(), editor.getSnapshot(), pointer.shift());
        if (!key.equals(extrusionKey) || !extrusionFaces.contains(new CursorFace(hit, Argb.TRANSPARENT))) {
            extrusionKey = key;
            extrusionFaces = new SolidTools(toolManager, editor.getDocument(), viewpoint)
                    .findFace(hit, pointer).stream()
                            .map(voxel -> new CursorFace(new FaceHit(voxel, hit.face()), Argb.TRANSPARENT))
                            .toList();
        }
        return extrusionFaces;
    }

    private List<CursorFace> previewPaint(SurfaceBrush brush, FaceHit hit, PointerState pointer) {
        List<Object> key = List.of(
                brush.base(),
                brush.tool(),
                brush.mode(),
                brush.viewpoint().section(),
                FaceGrid.of(hit.face(), brush.viewpoint()));
        if (hoverImage == null
                || !key.equals(hoverKey)
                || !hoverImage.getSurface().contains(hit.voxel())) {
            hoverImage = brush.createImage(hit);
            hoverKey = key;
        }
        PaintSurface surface = hoverImage.getSurface();
        EditorDocument proxy = SurfaceProxies.loadImage(
                editor.getDocument(), hoverImage, brush.viewpoint().camera());
        brush.tool().tool().hover(proxy, brush.toSurface(pointer, surface));
        ToolPreview preview = toolManager.getPreview().get();
        toolManager.getPreview().set(ToolPreview.NONE);
        IndexedImage image = brush.mode() == VoxelMode.REMOVE ? null : preview.image();
        int[] colors = editor.resolvePaintColors(editor.getDocument())
                .getPalette()
                .lookupTable(editor.getSprite().transparentIndex());
        List<CursorFace> faces = new ArrayList<>();
        preview.mask().forEachSpan((row, left, right) -> {
            for (int column = left; column < right; column++) {
                Voxel voxel = surface.findVoxel(column, row);
                if (voxel != null) {
                    faces.add(new CursorFace(
                            new FaceHit(voxel, hit.face()),
                            image == null ? Argb.TRANSPARENT : image.getColor(column, row, colors)));
                }
            }
        });
        return faces.isEmpty() ? List.of(new CursorFace(hit, Argb.TRANSPARENT)) : faces;
    }

    private static Action getAction(ToolDescriptor tool) {
        return switch (tool.id()) {
            case BOX_TOOL_ID -> Action.BOX;
            case EXTRUDE_TOOL_ID -> Action.EXTRUDE;
            case "bucket" -> Action.FILL;
            case "eyedropper" -> Action.PICK;
            case "marquee" -> Action.SELECT;
            case "wand" -> Action.SELECT_COLOR;
            case "move" -> Action.MOVE;
            default -> PAINT_TRAITS.stream().anyMatch(tool::hasTrait) ? Action.PAINT : Action.NONE;
        };
    }
}
