package inkstack.editor.tools;

import inkstack.editor.Command;
import inkstack.editor.DisplayOptions;
import inkstack.editor.EditTransaction;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.Tool;
import inkstack.editor.input.Gesture;
import inkstack.editor.input.PenState;
import inkstack.editor.input.PointerState;
import inkstack.editor.operation.OperationRunner;
import inkstack.editor.tools.ToolDescriptor.Trait;
import inkstack.operation.canvas.InkKind;
import inkstack.operation.canvas.PaintColors;
import inkstack.paint.SpanSource;
import inkstack.paint.WrapAround;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Owns the editor's tools, and dispatches canvas input to the selected tool or to the one that a modifier key
 * activates.
 */
public final class ToolManager implements Tool {
    private static final int HANDLE_RADIUS = 5;

    private final Editor editor;
    private final ToolOptions options;
    private final PressureOptions pressureOptions;
    private final StrokeHooks hooks = new StrokeHooks();

    private final PaintOperationFactory.Cache paintCache = new PaintOperationFactory.Cache();
    private final ObservableProperty<List<ToolDescriptor>> descriptors = new ObservableProperty<>(List.of());
    private final ObservableProperty<ToolPreview> preview = new ObservableProperty<>(ToolPreview.NONE);
    private final ObservableProperty<Boolean> pressed = new ObservableProperty<>(false);
    private final ObservableProperty<Optional<EditTransaction>> pendingTransaction =
            new ObservableProperty<>(Optional.empty());
    private final ObservableProperty<Double> displayScale = new ObservableProperty<>(1.0);
    private final ObservableProperty<ToolDescriptor> selectedTool;
    private final ObservableProperty<ToolDescriptor> effectiveTool;
    private @Nullable Gesture gesture;
    // True after Ctrl+wheel resizes the brush, so that the brush preview stays visible until Ctrl is released.
    private boolean isResizingBrush;

    private ToolManager(Editor editor) {
        this.editor = editor;
        options = new ToolOptions(editor.getPreferences());

        pressureOptions = new PressureOptions(editor.getPreferences());
        List<ToolDescriptor> standardTools = StandardTools.createTools(this);
        selectedTool = new ObservableProperty<>(standardTools.getFirst());
        effectiveTool = new ObservableProperty<>(standardTools.getFirst());
        standardTools.forEach(this::addTool);
        List.of(options.brushSize, options.eraserSize, options.effectSize)
                .forEach(size -> size.onChange(() -> isResizingBrush =
                        editor.getPointer().get().filter(PointerState::ctrl).isPresent()));
        selectedTool.onChange(this::onToolChanged);
        editor.onChange(() -> {
            if (!selectedTool.get().availability().test(editor.getSprite())) {
                selectedTool.set(standardTools.getFirst());
            }
        });
        editor.getPointer().onChange(() -> {
            if (editor.getPointer().get().isEmpty()) {
                resetHoverState();
            }
        });
    }

    /** Returns the tool manager of {@code editor}. The first call creates it and registers its commands. */
    public static ToolManager of(Editor editor) {
        if (editor.getTool().get() instanceof ToolManager existing) {
            return existing;
        }
        ToolManager toolManager = new ToolManager(editor);
        editor.getTool().set(toolManager);
        ToolCommands.install(toolManager);
        SelectionCommands.install(editor);
        PixelCommands.install(toolManager);
        return toolManager;
    }

    /**
     * Adds a tool to the toolbar, with a command that selects it. Selecting a shape tool again toggles its fill option.
     */
    public void addTool(ToolDescriptor descriptor) {
        Runnable selectAction = () -> {
            if (selectedTool.get().equals(descriptor) && descriptor.hasTrait(Trait.FILLED)) {
                options.filled.update(filled -> !filled);
            }
            selectedTool.set(descriptor);
        };
        editor.getCommands()
                .add(Command.of(descriptor.getCommandId(), descriptor.label(), selectAction)
                        .setShortcuts(descriptor.shortcuts().toArray(String[]::new))
                        .setIcon(descriptor.icon())
                        .setEnabledCondition(
                                document -> descriptor.availability().test(document.getSprite()))
                        .setCheckedCondition(() -> selectedTool.get().equals(descriptor)));
        descriptors.update(registered ->
                Stream.concat(registered.stream(), Stream.of(descriptor)).toList());
    }

    public void selectTool(String id) {
        selectedTool.set(getDescriptor(id));
    }

    public Editor getEditor() {
        return editor;
    }

    public ToolOptions getOptions() {
        return options;
    }

    public PressureOptions getPressureOptions() {
        return pressureOptions;
    }

    public StrokeHooks getHooks() {
        return hooks;
    }

    /** Returns the tiled mode wrapping of the canvas of {@code document}. */
    public WrapAround getTiledModeWrap(EditorDocument document) {
        // A proxy is not what the canvas tiles.
        DisplayOptions.Tiling tiling = document.getOwner().equals(document)
                ? editor.getDisplayOptions().getTiling().get()
                : DisplayOptions.Tiling.NONE;
        return new WrapAround(
                document.getSprite().width(), document.getSprite().height(), tiling.wrapsX(), tiling.wrapsY());
    }

    public SymmetryAxisHandles getAxisHandles(EditorDocument document) {
        return new SymmetryAxisHandles(this, document);
    }

    public SelectionHandles getSelectionHandles(EditorDocument document) {
        return new SelectionHandles(this, document);
    }

    public SelectionTransformer getTransformer(EditorDocument document) {
        return new SelectionTransformer(this, document);
    }

    public ObservableProperty<List<ToolDescriptor>> getDescriptors() {
        return descriptors;
    }

    /** Returns the selected tool. */
    public ObservableProperty<ToolDescriptor> getSelectedTool() {
        return selectedTool;
    }

    /** Returns the tool that a press would use with the current modifier keys. */
    public ObservableProperty<ToolDescriptor> getEffectiveTool() {
        return effectiveTool;
    }

    /** Returns the preview under the pointer, which a tool may set in {@link Tool#hover}. */
    public ObservableProperty<ToolPreview> getPreview() {
        return preview;
    }

    /** Returns whether a gesture is in progress. */
    public ObservableProperty<Boolean> getPressed() {
        return pressed;
    }

    /** Returns the open transaction of a multi-click tool, such as the polygon, between clicks. */
    public ObservableProperty<Optional<EditTransaction>> getPendingTransaction() {
        return pendingTransaction;
    }

    /** Returns the number of device pixels per logical pixel, which scales the handles. */
    public ObservableProperty<Double> getDisplayScale() {
        return displayScale;
    }

    /** Returns half the size of a handle, in sprite pixels. */
    public double getHandleRadius(EditorDocument document) {
        return toSpritePixels(document, HANDLE_RADIUS);
    }

    @Override
    public @Nullable Gesture press(EditorDocument document, PointerState pointer) {
        findForeignTransaction(document).ifPresent(EditTransaction::commit);
        preview.set(ToolPreview.NONE);
        Optional<ToolDescriptor> rightButtonTool = findRightButtonTool(pointer);
        effectiveTool.set(rightButtonTool.orElseGet(() -> resolveTool(pointer)));
        SymmetryAxisHandles axisHandles = getAxisHandles(document);
        Gesture toolGesture = axisHandles
                .findHandleAt(pointer)
                .map(axisHandles::beginDrag)
                .orElseGet(() -> rightButtonTool.isPresent()
                        ? pressAsLeftButton(rightButtonTool.get().tool(), document, pointer)
                        : effectiveTool.get().tool().press(document, pointer));
        gesture = toolGesture;
        if (effectiveTool.get().hasTrait(Trait.INK) || effectiveTool.get().hasTrait(Trait.GRADIENT)) {
            PaintColors colors = editor.resolvePaintColors(document);
            OperationRunner.reportApproximation(
                    editor,
                    pointer.button() == PointerState.Button.LEFT ? colors.getForeground() : colors.getBackground());
        }
        if (toolGesture == null) {
            return null;
        }
        pressed.set(true);
        return new Gesture() {
            @Override
            public void drag(PointerState dragPointer) {
                toolGesture.drag(dragPointer);
            }

            @Override
            public void finish(PointerState releasePointer) {
                try {
                    toolGesture.finish(releasePointer);
                } finally {
                    endGesture();
                }
            }

            @Override
            public void cancel() {
                toolGesture.cancel();
                endGesture();
            }
        };
    }

    @Override
    public void hover(EditorDocument document, PointerState pointer) {
        isResizingBrush &= pointer.ctrl();
        effectiveTool.set(resolveTool(pointer));
        preview.set(ToolPreview.NONE);
        if (!pointer.space()
                && findForeignTransaction(document).isEmpty()
                && getAxisHandles(document).findHandleAt(pointer).isEmpty()) {
            effectiveTool.get().tool().hover(document, pointer);
        }
    }

    /**
     * Sends the last pointer state to the tool again: after its options or the image changed, or to continue spraying.
     */
    public void redispatchPointer() {
        Gesture activeGesture = gesture;
        editor.getPointer()
                .get()
                .ifPresent(pointer -> editor.getStatus().runReportingErrors(() -> {
                    if (activeGesture == null) {
                        hover(editor.getDocument(), pointer);
                    } else {
                        activeGesture.drag(pointer);
                    }
                }));
    }

    PointerSnapping getSnapping(EditorDocument document) {
        return new PointerSnapping(document, editor.getDisplayOptions(), hooks);
    }

    PaintOperationFactory getOperationFactory(EditorDocument document) {
        return new PaintOperationFactory(this, document, paintCache);
    }

    double toSpritePixels(EditorDocument document, double logicalPixels) {
        return logicalPixels * displayScale.get() / document.getViewport().get().zoom();
    }

    /** Keeps {@code transaction} open between clicks, until its tool, Enter or Escape ends it. */
    public void setPendingTransaction(EditTransaction transaction) {
        pendingTransaction.set(Optional.of(transaction));
        transaction.onEnd(() -> pendingTransaction.set(Optional.empty()));
    }

    /** Returns the tool that the preferences assign to a right-button press which would otherwise paint. */
    private Optional<ToolDescriptor> findRightButtonTool(PointerState pointer) {
        if (pointer.button() != PointerState.Button.RIGHT
                || !resolveTool(pointer).hasTrait(Trait.INK)
                || options.ink.get() == InkKind.SHADING
                || pendingTransaction.get().isPresent()) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                        switch (editor.getSettings().rightButtonAction.get()) {
                            case PAINT_BACKGROUND -> null;
                            case PICK_FOREGROUND -> StandardTools.EYEDROPPER;
                            case ERASE -> StandardTools.ERASER_ID;
                            case SCROLL -> StandardTools.HAND;
                            case RECTANGULAR_MARQUEE -> StandardTools.MARQUEE;
                            case LASSO -> StandardTools.LASSO;
                        })
                .map(this::getDescriptor);
    }

    private static @Nullable Gesture pressAsLeftButton(Tool tool, EditorDocument document, PointerState press) {
        Gesture leftGesture = tool.press(document, press.withButton(PointerState.Button.LEFT));
        return leftGesture == null
                ? null
                : new Gesture() {
                    @Override
                    public void drag(PointerState pointer) {
                        leftGesture.drag(pointer.withButton(PointerState.Button.LEFT));
                    }

                    @Override
                    public void finish(PointerState pointer) {
                        leftGesture.finish(pointer.withButton(PointerState.Button.LEFT));
                    }

                    @Override
                    public void cancel() {
                        leftGesture.cancel();
                    }
                };
    }

    /** Returns the pending transaction if it is that of another document, such as a proxy. */
    private Optional<EditTransaction> findForeignTransaction(EditorDocument document) {
        return pendingTransaction
                .get()
                .filter(transaction -> !transaction.getDocument().equals(document));
    }

    /** Returns the tool that a left-button press with the device and modifier keys of {@code pointer} uses. */
    public ToolDescriptor resolveTool(PointerState pointer) {
        if (pointer.pen().device() == PenState.Device.PEN_ERASER
                && pendingTransaction.get().isEmpty()) {
            return getDescriptor(StandardTools.ERASER_ID);
        }
        ToolDescriptor descriptor = selectedTool.get();
        if (descriptor.hasTrait(Trait.KEEPS_MODIFIERS)
                || pointer.shift()
                || pendingTransaction.get().isPresent()) {
            return descriptor;
        }
        if (pointer.alt()) {
            return getDescriptor(StandardTools.EYEDROPPER);
        }
        return pointer.ctrl() && !isResizingBrush ? getDescriptor(StandardTools.MOVE) : descriptor;
    }

    private ToolDescriptor getDescriptor(String id) {
        return descriptors.get().stream()
                .filter(descriptor -> descriptor.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    private void onToolChanged() {
        pendingTransaction.get().ifPresent(EditTransaction::commit);
        if (gesture == null) {
            resetHoverState();
            redispatchPointer();
        }
    }

    private void resetHoverState() {
        preview.set(ToolPreview.NONE);
        effectiveTool.set(selectedTool.get());
    }

    private void endGesture() {
        gesture = null;
        pressed.set(false);
    }

    /** Previews {@code spans} as the left button would paint them, without the brush shape. */
    void previewSpans(EditorDocument document, SpanSource spans) {
        getPreview()
                .set(getOperationFactory(document)
                        .createPaintOperation(PointerState.Button.LEFT)
                        .withPixelBrush()
                        .createPreview(spans, document.getSnapshot()));
    }
}
