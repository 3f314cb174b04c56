package inkstack.editor.stack;

import inkstack.document.CelRange;
import inkstack.document.Composition;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.stack.Voxel;
import inkstack.editor.Command;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.SliceRange;
import inkstack.operation.stack.StackOperations;
import inkstack.operation.stack.VoxelOperations;
import inkstack.raster.Rect;
import inkstack.scenegraph.asset.PoseTable;
import inkstack.scenegraph.preview.ViewSettings;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** The Stack menu commands that open no dialog. */
public final class StackCommands {
    private final Editor editor;

    private StackCommands(Editor editor) {
        this.editor = editor;
    }

    public static void install(Editor editor) {
        StackCommands commands = new StackCommands(editor);
        commands.addNavigationCommands();
        commands.addSliceCommands();
        commands.addTransformCommands();
        commands.addConversionCommands();
        commands.addVoxelCommands();
    }

    /** Returns {@code sprite} marked as a stack, with the stack view selected. */
    public static Sprite withStackView(Sprite sprite) {
        return SpriteStacks.withStackFlag(sprite, true)
                .withSetting(
                        ViewSettings.SETTING,
                        sprite.getSetting(ViewSettings.SETTING).withView("stack"));
    }

    /** Returns {@code stack} with its front toward the last row if it is longer that way, as a scene treats a slice sheet. */
    public static Sprite withFrontOnLongerAxis(Sprite stack) {
        Rect footprint = Composition.of(stack, 0).indices().computeOpaqueBounds();
        return footprint.height() > footprint.width()
                        && stack.getSetting(PoseTable.SETTING).equals(PoseTable.DEFAULT)
                ? stack.withSetting(PoseTable.SETTING, new PoseTable(List.of(), null, 0))
                : stack;
    }

    /** Opens {@code stack} as a new document, because saving it over the source file would destroy what it was made from. */
    public static EditorDocument openStack(Editor editor, String name, Sprite stack) {
        EditorDocument document =
                editor.openDocument(new EditorDocument(Document.stripExtension(name) + " stack", withStackView(stack)));
        document.markUnsaved();
        document.updateNavigation(snapshot -> SliceRange.selectLevels(snapshot, 0, 0));
        return document;
    }

    private void addNavigationCommands() {
        MenuPosition menuPosition = Menu.STACK.getSubmenuPosition(20, "Go To");
        for (int step : new int[] {1, -1}) {
            String direction = step > 0 ? "Above" : "Below";
            String key = step > 0 ? "PAGE_UP" : "PAGE_DOWN";
            String id = direction.toLowerCase(Locale.ROOT);
            editor.getCommands()
                    .add(
                            createNavigationCommand(
                                            "stack." + id,
                                            "Slice " + direction,
                                            (snapshot, range) -> SliceRange.selectLevels(
                                                    snapshot, range.current() + step, range.current() + step))
                                    .setShortcuts(key)
                                    .setMenuPosition(menuPosition),
                            createNavigationCommand(
                                            "stack.extend-" + id,
                                            "Extend Range " + direction,
                                            (snapshot, range) -> SliceRange.selectLevels(
                                                    snapshot, range.getAnchor(), range.current() + step))
                                    .setShortcuts("shift " + key)
                                    .setMenuPosition(menuPosition));
        }
        editor.getCommands()
                .add(createNavigationCommand(
                                "stack.select-all",
                                "Paint Through All Slices",
                                (snapshot, _) -> selectAllSlices(snapshot))
                        .setMenuPosition(Menu.STACK.getGroupPosition(20)));
    }

    private static DocumentSnapshot selectAllSlices(DocumentSnapshot snapshot) {
        Stream<Integer> slices =
                StackSlices.getSliceLayers(snapshot.sprite()).stream().map(Layer::id);
        List<Integer> layers =
                Stream.concat(Stream.of(snapshot.layerId()), slices).distinct().toList();
        return snapshot.withRange(new CelRange(layers, snapshot.frame(), snapshot.frame()));
    }

    private void addSliceCommands() {
        MenuPosition menuPosition = Menu.STACK.getGroupPosition(30);
        editor.getCommands()
                .add(
                        OperationRunner.createCommand(editor, StackOperations.ADD_SLICE)
                                .setIcon("plus")
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(editor, StackOperations.DUPLICATE_SLICE)
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(editor, StackOperations.COPY_UP)
                                .setShortcuts("ctrl PAGE_UP")
                                .setIcon("slice-copy-up")
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(editor, StackOperations.DELETE_SLICES)
                                .setIcon("trash")
                                .setMenuPosition(menuPosition),
                        OperationRunner.createCommand(StackOperations.NEW_FRAME, this::addFrameForSlices)
                                .setIcon("slice-animate")
                                .setMenuPosition(menuPosition));
    }

    private void addTransformCommands() {
        for (Operation operation : List.of(
                StackOperations.FLIP_X,
                StackOperations.FLIP_Y,
                StackOperations.FLIP_Z,
                StackOperations.ROTATE_CLOCKWISE,
                StackOperations.ROTATE_COUNTERCLOCKWISE,
                StackOperations.TIP_FORWARD,
                StackOperations.TIP_BACKWARD,
                StackOperations.TIP_LEFT,
                StackOperations.TIP_RIGHT)) {
            editor.getCommands()
                    .add(OperationRunner.createCommand(editor, operation)
                            .setMenuPosition(Menu.STACK.getSubmenuPosition(40, "Flip and Rotate Model")));
        }
    }

    private void addVoxelCommands() {
        editor.getCommands()
                .add(Command.of(
                                "symmetry.up-down",
                                "Mirror Upper and Lower Slices",
                                document -> document.setViewSetting(
                                        VoxelSymmetry.SETTING,
                                        new VoxelSymmetry(!document.getSprite()
                                                .getSetting(VoxelSymmetry.SETTING)
                                                .upDown())))
                        .setCheckedCondition(document -> document.getSprite()
                                .getSetting(VoxelSymmetry.SETTING)
                                .upDown())
                        .setEnabledCondition(document -> SpriteStacks.isStack(document.getSprite()))
                        .setIcon("mirror-z")
                        .setMenuPosition(Menu.VIEW.getSubmenuPosition(30, "Symmetry")));
        for (int step : new int[] {1, -1}) {
            editor.getCommands()
                    .add(Command.of(
                                    step > 0 ? "stack.raise-voxels" : "stack.lower-voxels",
                                    step > 0 ? "Raise Voxels" : "Lower Voxels",
                                    document -> FloatingMove.nudgeVoxels(document, new Voxel(0, 0, step)))
                            .setEnabledCondition(document -> VoxelOperations.MOVE.isApplicable(document.getSnapshot()))
                            .setShortcuts(step > 0 ? "alt PAGE_UP" : "alt PAGE_DOWN")
                            .setMenuPosition(Menu.STACK.getGroupPosition(40)));
        }
    }

    private void addConversionCommands() {
        MenuPosition menuPosition = Menu.STACK.getGroupPosition(50);
        editor.getCommands()
                .add(
                        createConversionCommand(StackOperations.TOGGLE_STACK)
                                .setCheckedCondition(document -> SpriteStacks.isStack(document.getSprite()))
                                .setMenuPosition(menuPosition),
                        createConversionCommand(StackOperations.FROM_FRAMES).setMenuPosition(menuPosition),
                        createConversionCommand(StackOperations.TO_FRAMES).setMenuPosition(menuPosition));
    }

    private Command createConversionCommand(Operation operation) {
        return OperationRunner.createCommand(
                operation,
                document -> OperationRunner.run(editor, document, operation, _ -> {
                    if (SpriteStacks.isStack(document.getSprite())) {
                        document.setViewSetting(
                                ViewSettings.SETTING,
                                withStackView(document.getSprite()).getSetting(ViewSettings.SETTING));
                    }
                }));
    }

    private void addFrameForSlices(EditorDocument document) {
        OperationRunner.run(editor, document, StackOperations.NEW_FRAME);
        editor.getStatus()
                .showMessage(
                        "The selected slices are unlinked in this frame. The others are linked to the previous frame.");
    }

    private static Command createNavigationCommand(
            String id, String label, BiFunction<DocumentSnapshot, SliceRange, DocumentSnapshot> navigation) {
        return Command.of(
                        id,
                        label,
                        document -> document.updateNavigation(snapshot -> navigation.apply(
                                snapshot, SliceRange.of(snapshot).orElseThrow())))
                .setEnabledCondition(
                        document -> SliceRange.of(document.getSnapshot()).isPresent());
    }
}
