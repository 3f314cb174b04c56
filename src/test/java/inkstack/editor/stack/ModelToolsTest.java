package inkstack.editor.stack;

import static inkstack.testing.AsciiImages.parseImage;
import static org.assertj.core.api.Assertions.assertThat;

import inkstack.color.Palette;
import inkstack.document.CelPixels;
import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.document.stack.Voxel;
import inkstack.document.stack.VoxelBox;
import inkstack.document.stack.VoxelFace;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.TestEventLoop;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PointerState;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tools.ToolDescriptor;
import inkstack.editor.tools.ToolManager;
import inkstack.operation.OperationParameters;
import inkstack.operation.canvas.InkKind;
import inkstack.operation.palette.PaletteOperations;
import inkstack.operation.registry.OperationRegistry;
import inkstack.operation.stack.VoxelMode;
import inkstack.operation.stack.VoxelSelection;
import inkstack.parameter.Vector3;
import inkstack.raster.ArgbImage;
import inkstack.raster.IndexedImage;
import inkstack.raster.Projection;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives the tools with pointer positions. A model is written bottom slice first, with {@code /} between its rows. */
class ModelToolsTest {
    private static final double ZOOM = 20;
    private static final String CUBE = "111/111/111 111/111/111 111/111/111";
    private static final Palette PALETTE = Palette.parse("000000 400000 800000 c00000 0000ff 00ff00");

    @TempDir
    Path userDataDirectory;

    private final ObservableProperty<VoxelMode> mode = new ObservableProperty<>(VoxelMode.PAINT);
    private final TestEventLoop events = new TestEventLoop();
    private Editor editor;
    private ToolManager toolManager;
    private ModelTools tools;
    private EditorDocument document;
    private OrbitCamera camera = new OrbitCamera(35, 25, ZOOM, Vector3.ZERO);
    private Optional<FaceHit> section = Optional.empty();

    @BeforeEach
    void createEditor() {
        editor = new Editor(userDataDirectory, events);
        toolManager = ToolManager.of(editor);
        tools = new ModelTools(editor, mode);
        for (String id : List.of(ModelTools.BOX_TOOL_ID, ModelTools.EXTRUDE_TOOL_ID)) {
            toolManager.addTool(ToolDescriptor.of(id, id, "", "", (_, _) -> null));
        }
        StackCommands.install(editor);
    }

    @Test
    void pencilFollowsPointerFromSideToTopInOneUndoStep() {
        openStack(CUBE);
        dragThrough(toPointer(1.5, 3, 0.5), toPointer(1.5, 3, 2.9), toPointer(1.5, 0.5, 3));
        assertModel("111/111/141 111/111/141 141/141/141");
        assertThat(document.getHistory().getStepCount()).isEqualTo(1);
        document.undo();
        assertModel(CUBE);
    }

    @ParameterizedTest
    @CsvSource({
        "FRONT, 3, 2.5, 2.5, 111/111/111 111/111/111 111/114/114",
        "BACK, 0, 0.5, 2.5, 111/111/111 111/111/111 411/411/111",
        "RIGHT, 0.5, 3, 2.5, 111/111/111 111/111/111 111/111/441",
        "LEFT, 2.5, 0, 2.5, 111/111/111 111/111/111 144/111/111",
        "TOP, 0.5, 0.5, 3, 111/111/111 111/111/111 441/111/111",
        "BOTTOM, 0.5, 2.5, 0, 111/111/441 111/111/111 111/111/111"
    })
    void lineRunsRightwardFromTopLeftOfEachSide(VoxelFace face, double x, double y, double z, String expected) {
        openStack(CUBE);
        camera = new OrbitCamera(0, 0, ZOOM, new Vector3(1.5, 1.5, 1.5)).withFacing(face);
        toolManager.selectTool("line");
        PointerState start = toPointer(x, y, z);
        assertThat(List.of(start.x(), start.y())).containsExactly(-ZOOM, -ZOOM);
        dragThrough(start, start.withPosition(0, -ZOOM));
        assertModel(expected);
    }

    @Test
    void fillsLargeSolidInBackground() throws InterruptedException {
        String slice = String.join("/", Collections.nCopies(512, "1".repeat(511) + "2"));
        openStack(String.join(" ", Collections.nCopies(5, slice)));
        toolManager.selectTool("bucket");
        PointerState press = toPointer(1.5, 1.5, 5).withModifiers(true, false, false, false);

        assertThat(tools.press(this::getViewpoint, press)).isNull();
        events.runUntil(() -> !document.isBusy());

        assertModel(String.join(" ", Collections.nCopies(5, slice.replace('1', '4'))));
        assertThat(document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void brushCoversSteppedSurfaceButNotDistantOne() {
        openStack("111/.../.../.../.../.11/..1");
        camera = camera.withFacing(VoxelFace.RIGHT);
        toolManager.getOptions().brushShape.set(inkstack.editor.tools.ToolOptions.BrushShape.SQUARE);
        toolManager.getOptions().brushSize.set(3);
        assertThat(tools.hover(getViewpoint(), toPointer(1.5, 6, 0.5)))
                .extracting(face -> face.hit().voxel())
                .containsExactly(new Voxel(1, 5, 0), new Voxel(2, 6, 0));
        dragThrough(toPointer(1.5, 6, 0.5));
        assertModel("111/.../.../.../.../.41/..4");
    }

    @Test
    void addsOneLayerAndErasesOneLayerPerStroke() {
        openStack("111/111 .../... .../...");
        mode.set(VoxelMode.ADD);
        dragThrough(toPointer(0.5, 0.5, 1), toPointer(2.5, 0.5, 1), toPointer(0.5, 0.5, 1));
        assertModel("111/111 444/... .../...");
        toolManager.selectTool("eraser");
        dragThrough(toPointer(0.5, 0.5, 2), toPointer(1.5, 0.5, 2), toPointer(0.5, 0.5, 2));
        assertModel("111/111 ..4/... .../...");
    }

    @Test
    void addsOnFloorOfEmptyStack() {
        openStack(".../... .../...");
        assertThat(tools.press(this::getViewpoint, toPointer(1.5, 1.5, 0))).isNull();
        mode.set(VoxelMode.ADD);
        toolManager.selectTool("rectangle");
        dragThrough(toPointer(1.5, 1.5, 0), toPointer(2.5, 0.5, 0));
        assertModel(".44/.44 .../...");
    }

    @Test
    void removeModeRemovesVoxelsOfForegroundColor() {
        openStack("444/411");
        mode.set(VoxelMode.REMOVE);
        toolManager.selectTool("bucket");
        dragThrough(toPointer(0.5, 0.5, 1));
        assertModel(".../.11");
    }

    @Test
    void bucketFillsSideOrWithShiftTheSolid() {
        openStack("121/121 111/121");
        toolManager.selectTool("bucket");
        dragThrough(toPointer(0.5, 2, 0.5));
        assertModel("121/421 111/421");
        dragThrough(withShift(toPointer(1.5, 2, 0.5)));
        assertModel("141/441 111/441");
    }

    @Test
    void solidFillTurnsCornersButCrossesNoDiagonal() {
        openStack("1.1.1/111.1/...1. ..1../...../..... ..111/...../1....");
        toolManager.selectTool("bucket");
        dragThrough(withShift(toPointer(4.5, 0.5, 3)));
        assertModel("4.4.1/444.1/...1. ..4../...../..... ..444/...../1....");
    }

    @Test
    void mirrorsOnEachAxisEvenWhereSourceIsUnchanged() {
        openStack("111/111/411 111/111/111 111/111/11.");
        List.of("symmetry.left-right", "symmetry.top-bottom", "symmetry.up-down")
                .forEach(editor.getCommands()::run);
        dragThrough(toPointer(0.5, 3, 0.5));
        assertModel("414/111/414 111/111/111 414/111/41.");
    }

    @Test
    void shadingInkShiftsEachVoxelOnceFromItsOwnColor() {
        openStack("222 111");
        OperationRunner.run(
                editor,
                document,
                OperationRegistry.get("ramp.name")
                        .with(OperationParameters.NAME, "Red")
                        .with(PaletteOperations.INDICES, List.of(1, 2, 3)));
        editor.getCommands().run("symmetry.up-down");
        toolManager.getOptions().ink.set(InkKind.SHADING);
        // The pointer leaves the model and returns, which begins a second segment over the same voxel.
        dragThrough(toPointer(0.5, 1, 1.5), toPointer(-4, 1, 1.5), toPointer(0.5, 1, 1.5));
        assertModel("322 211");
    }

    @Test
    void cancelRestoresModelWithoutUndoStep() {
        openStack(CUBE);
        for (String toolId : List.of(
                "pencil",
                "rectangle",
                "polygon",
                "move",
                ModelTools.EXTRUDE_TOOL_ID,
                ModelTools.BOX_TOOL_ID,
                "marquee")) {
            toolManager.selectTool(toolId);
            Gesture gesture = tools.press(this::getViewpoint, toPointer(1.5, 3, 0.5));
            gesture.drag(toPointer(1.5, 0.5, 3));
            gesture.cancel();
            assertModel(CUBE);
            assertThat(List.of(
                            document.hasTransaction(), toolManager.getPressed().get()))
                    .as(toolId)
                    .containsOnly(false);
        }
        assertThat(document.getHistory().getStepCount()).isZero();
    }

    @Test
    void polygonStaysOpenBetweenClicksUntilConfirmedOrCancelled() {
        openStack(CUBE);
        toolManager.selectTool("polygon");
        for (String commandId : List.of("tool.cancel", "tool.confirm")) {
            assertModel(CUBE);
            Stream.of(toPointer(0.5, 3, 0.5), toPointer(2.5, 3, 0.5), toPointer(2.5, 3, 2.5))
                    .forEach(this::dragThrough);
            assertThat(document.hasTransaction()).isTrue();
            editor.getCommands().run(commandId);
            assertThat(document.hasTransaction()).isFalse();
        }
        assertModel("111/111/444 111/111/144 111/111/114");
        assertThat(document.getHistory().getStepCount()).isEqualTo(1);
    }

    @Test
    void extrudesColorOutwardAndCarvesInward() {
        openStack("122/111 .../... .../...");
        toolManager.selectTool(ModelTools.EXTRUDE_TOOL_ID);
        dragThrough(toPointer(1.5, 0.5, 1), toPointer(1.5, 0.5, 3));
        assertModel("122/111 .22/... .22/...");
        dragThrough(withShift(toPointer(3, 0.5, 2.5)), withShift(toPointer(2, 0.5, 2.5)));
        assertModel("12./11. .2./... .2./...");
    }

    @Test
    void boxAddsOutwardAndCarvesInward() {
        openStack("111/111 .../... .../... .../...");
        toolManager.selectTool(ModelTools.BOX_TOOL_ID);
        dragThrough(toPointer(0.5, 0.5, 1), toPointer(1.5, 1.5, 1));
        dragThrough(toPointer(1.5, 1.5, 2));
        assertModel("111/111 44./44. 44./44. .../...");
        dragThrough(toPointer(0.5, 1.5, 3));
        dragThrough(toPointer(0.5, 1.5, 1));
        assertModel("111/111 44./.4. 44./.4. .../...");
        assertThat(document.getHistory().getStepCount()).isEqualTo(2);
    }

    @Test
    void selectionMovesOverOtherVoxelsWithoutLosingThem() {
        openStack("23.. .... ....");
        toolManager.selectTool("marquee");
        dragThrough(toPointer(0.5, 1, 0.5));
        editor.getCommands().run("tool.confirm");
        dragThrough(toPointer(0.5, 1, 0.5), toPointer(1.5, 1, 0.5));
        assertModel(".2.. .... ....");
        dragThrough(toPointer(1.5, 1, 0.5), toPointer(9.5, 1, 1.5));
        editor.getCommands().run("stack.raise-voxels");
        assertModel(".3.. .... ...2");
        assertThat(VoxelSelection.of(document.getSnapshot()).getBounds())
                .isEqualTo(new VoxelBox(new Voxel(3, 0, 2), new Voxel(3, 0, 2)));
    }

    @Test
    void selectionLimitsPaint() {
        openStack("121 121");
        toolManager.selectTool("wand");
        dragThrough(toPointer(1.5, 1, 0.5));
        toolManager.selectTool("pencil");
        dragThrough(toPointer(0.5, 1, 1.5), toPointer(2.5, 1, 1.5));
        assertModel("121 141");
    }

    @Test
    void sectionPaintsEmptyAndHiddenVoxelsOfItsPlane() {
        openStack("111/111/111 .../.../...");
        camera = camera.withFacing(VoxelFace.FRONT);
        section = Optional.of(new FaceHit(new Voxel(1, 0, 0), VoxelFace.FRONT));
        dragThrough(toPointer(0, 0.5, 0.5), toPointer(0, 0.5, 1.5));
        assertModel("141/111/111 .4./.../...");
    }

    @Test
    void skipsLockedAndHiddenSlices() {
        openStack("1. 1. 1. 1.");
        document.editSprite(
                "Flags",
                sprite -> sprite.updateLayer(1, layer -> layer.withFlag(Layer.Flag.LOCKED, true))
                        .updateLayer(2, layer -> layer.withFlag(Layer.Flag.HIDDEN, true)));
        List<Layer> before = document.getSprite().layers();
        camera = camera.withFacing(VoxelFace.FRONT);
        mode.set(VoxelMode.ADD);
        toolManager.selectTool("line");
        dragThrough(toPointer(1, 0.5, 0.5), toPointer(1, 0.5, 3.5));
        assertModel("14 1. .. 14");
        assertThat(editor.getStatus().getMessage().get().getText()).contains("Slice 2", "locked");
        toolManager.selectTool("eraser");
        dragThrough(toPointer(1, 0.5, 1.5));
        assertThat(document.getSprite().layers().subList(1, 3)).isEqualTo(before.subList(1, 3));
    }

    @Test
    void refusesMoveIntoHiddenSlice() {
        openStack("1 .");
        document.editSprite("Hide", sprite -> sprite.updateLayer(1, layer -> layer.withFlag(Layer.Flag.HIDDEN, true)));
        editor.getCommands().run("stack.raise-voxels");
        assertModel("1 .");
        assertThat(editor.getStatus().getMessage().get().getText()).contains("Slice 2", "hidden");
    }

    @Test
    void paintsNamedLayerOfGroupUnlessCoveredAndErasesAllLayers() {
        Sprite flat = createStack("111 2..");
        openSprite(flat.withLayers(List.of(Layer.createGroup(9, "Slice", flat.layers()))));
        document.selectCel(0, 0);
        dragThrough(toPointer(0.5, 1, 0.5), toPointer(1.5, 1, 0.5));
        assertThat(Stream.of(0, 1).map(id -> CelPixels.read(document.getSprite(), id, 0)))
                .containsExactly(parseImage("141"), parseImage("4.."));
        toolManager.selectTool("eraser");
        dragThrough(toPointer(0.5, 1, 0.5));
        assertModel(".41");
    }

    @Test
    void paintsCurrentFrameAndItsLinkedCels() {
        openStack("1 1");
        document.selectCel(0, 0);
        editor.getCommands().run("stack.animate");
        dragThrough(toPointer(0.5, 1, 0.5), toPointer(0.5, 1, 1.5));
        assertModel("4 4");
        assertThat(StackSlices.renderSlices(document.getSprite(), 0)).containsExactly(parseImage("1"), parseImage("4"));
    }

    @Test
    void keepsTrueColorsAndAppendsPickedOneOnce() {
        int trueColor = 0xff410203;
        openSprite(createStack("11 ..")
                .mapImages(image -> image.withTrueColors(ArgbImage.of(image, PALETTE.withColor(1, trueColor)))));
        toolManager.selectTool(ModelTools.EXTRUDE_TOOL_ID);
        dragThrough(toPointer(0.5, 0.5, 1));
        toolManager.selectTool("pencil");
        dragThrough(toPointer(0.5, 1, 0.5));
        assertThat(getColors()).containsExactly(0xff0000ff, trueColor, trueColor, trueColor);
        dragThrough(toPointer(1.5, 1, 1.5).withModifiers(false, false, true, false));
        dragThrough(toPointer(0.5, 1, 0.5), toPointer(-4, 1, 0.5), toPointer(0.5, 1, 0.5));
        assertThat(getColors()).containsOnly(trueColor);
        assertThat(document.getSprite().palette().toArray())
                .isEqualTo(PALETTE.append(trueColor).toArray());
    }

    private List<Integer> getColors() {
        int[] colors = document.getSprite().palette().lookupTable(0);
        return StackSlices.renderSlices(document.getSprite(), 0).stream()
                .flatMap(slice -> Stream.of(slice.getColor(0, 0, colors), slice.getColor(1, 0, colors)))
                .toList();
    }

    private static List<IndexedImage> parseSlices(String model) {
        return Arrays.stream(model.split(" ", -1))
                .map(slice -> parseImage(slice.split("/", -1)))
                .toList();
    }

    private static Sprite createStack(String model) {
        return SpriteStacks.of(parseSlices(model), PALETTE);
    }

    private void openStack(String model) {
        openSprite(createStack(model));
    }

    private void openSprite(Sprite sprite) {
        document = editor.openDocument(new EditorDocument("Stack", sprite));
        editor.getForeground().set(4);
    }

    private void assertModel(String expected) {
        assertThat(StackSlices.renderSlices(
                        document.getSprite(), document.getSnapshot().frame()))
                .isEqualTo(parseSlices(expected));
    }

    private Viewpoint getViewpoint() {
        return new Viewpoint(
                camera, VolumeCache.getVolume(document, document.getSnapshot().frame()), section);
    }

    private PointerState toPointer(double x, double y, double z) {
        Projection projection = camera.createProjection(0, 0, new VoxelBox(Voxel.ORIGIN, Voxel.ORIGIN));
        return PointerState.ofPixel(0, 0)
                .withPosition(
                        projection.transformComponent(Projection.X, x, y, z),
                        projection.transformComponent(Projection.Y, x, y, z));
    }

    private static PointerState withShift(PointerState pointer) {
        return pointer.withModifiers(true, false, false, false);
    }

    private void dragThrough(PointerState... path) {
        Gesture gesture = tools.press(this::getViewpoint, path[0]);
        Arrays.stream(path).skip(1).forEach(gesture::drag);
        gesture.finish(path[path.length - 1]);
    }
}
