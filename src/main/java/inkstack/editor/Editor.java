package inkstack.editor;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.document.Sprite;
import inkstack.editor.input.PenState;
import inkstack.editor.input.PointerState;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.canvas.PaintColors;
import inkstack.util.NameSuffixes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The open documents and their shared state: active colors, tool, commands, preferences and background tasks. Confined
 * to the event thread.
 */
public final class Editor {
    private final Signal changeSignal = new Signal();
    private final Signal inputCommitRequested = new Signal();
    private final Executor eventThread;
    private final Path userDataDirectory;
    private final UserPreferences preferences;
    private final EditorSettings settings;
    private final ObservableProperty<PenState> pen = new ObservableProperty<>(PenState.MOUSE);
    private final StatusBarModel status = new StatusBarModel();
    private final BackgroundTasks tasks;
    private final EditScheduler editScheduler = new EditScheduler(this);
    private final SharedPalettes sharedPalettes = new SharedPalettes(this);
    private final CommandRegistry commands;
    private final DisplayOptions display = new DisplayOptions(changeSignal::fire);
    private final ActiveColors colors = new ActiveColors();
    private final ObservableProperty<Tool> tool = new ObservableProperty<>((_, _) -> null);
    private final ObservableProperty<Optional<PointerState>> pointer = new ObservableProperty<>(Optional.empty());
    private final ObservableProperty<OptionalInt> playingFrame = new ObservableProperty<>(OptionalInt.empty());
    private final EditorDocument placeholderDocument =
            new EditorDocument("", Sprite.createBlank(16, 16, Palette.of(Argb.BLACK, Argb.WHITE), 0));

    private final ObservableProperty<Optional<Path>> projectDirectory = new ObservableProperty<>(Optional.empty());
    private final ObservableProperty<Optional<SceneDocument>> pinnedScene = new ObservableProperty<>(Optional.empty());
    private final Signal documentListSignal = new Signal();
    private final List<Consumer<UnaryOperator<Path>>> moveListeners = new ArrayList<>();
    private final List<Consumer<Document<?>>> saveListeners = new ArrayList<>();
    private final List<Consumer<Document<?>>> closeListeners = new ArrayList<>();
    private List<Document<?>> openDocuments = List.of();
    private ObjIntConsumer<EditorDocument> indexedLayerRequestListener = (_, _) -> {};
    private List<EditorDocument> spriteDocuments = List.of();
    private Document<?> activeDocument = placeholderDocument;

    /**
     * Creates an editor with no open documents.
     *
     * @param userDataDirectory the directory for preferences, palettes and backups
     * @param eventThread the executor that runs all state changes
     */
    public Editor(Path userDataDirectory, Executor eventThread) {
        this.userDataDirectory = userDataDirectory;
        this.eventThread = eventThread;
        preferences = new UserPreferences(userDataDirectory.resolve("preferences.properties"));
        settings = new EditorSettings(preferences);
        settings.undoLimitMebibytes.onChange(() -> getOpenDocuments().forEach(this::applyUndoLimit));
        tasks = new BackgroundTasks(eventThread, status);
        commands = new CommandRegistry(this);
        projectDirectory.onChange(changeSignal::fire);
        colors.onChange(changeSignal::fire);
        playingFrame.onChange(changeSignal::fire);
    }

    /** Returns the documents of every kind, in tab order. */
    public List<Document<?>> getOpenDocuments() {
        return openDocuments;
    }

    /** Returns the document of the selected tab, of any kind; a hidden placeholder if none is open. */
    public Document<?> getActiveDocument() {
        return activeDocument;
    }

    /** Returns a title such as "Stack 2" that no open document has. */
    public String createUniqueTitle(String baseName) {
        return NameSuffixes.createNumberedName(
                baseName, getOpenDocuments().stream().map(Document::getName).toList());
    }

    /** Returns the open sprite documents, in tab order. */
    public List<EditorDocument> getDocuments() {
        return spriteDocuments;
    }

    /** Returns the open scene documents, in tab order. */
    public List<SceneDocument> getSceneDocuments() {
        return getOpenDocuments().stream()
                .filter(SceneDocument.class::isInstance)
                .map(SceneDocument.class::cast)
                .toList();
    }

    /** Returns whether the selected tab is a sprite document. */
    public boolean hasDocument() {
        return !getDocument().equals(placeholderDocument);
    }

    /**
     * Returns the active sprite document or, if {@link #hasDocument} is false, a hidden blank placeholder, so that panels
     * need no null check.
     */
    public EditorDocument getDocument() {
        return activeDocument instanceof EditorDocument spriteDocument ? spriteDocument : placeholderDocument;
    }

    public DocumentSnapshot getSnapshot() {
        return getDocument().getSnapshot();
    }

    public Sprite getSprite() {
        return getDocument().getSprite();
    }

    /** Sets the receiver, called on any thread, of the id of a true-color layer that a rejected edit needs indexed. */
    public void setIndexedLayerRequestListener(ObjIntConsumer<EditorDocument> listener) {
        indexedLayerRequestListener = listener;
    }

    /** Adds a document and makes it the active one. */
    public <D extends Document<?>> D openDocument(D document) {
        registerDocument(document);
        activateDocument(document);
        return document;
    }

    /** Adds a document as the last tab, and leaves the active one unchanged. */
    public <D extends Document<?>> D addDocument(D document) {
        registerDocument(document);
        changeSignal.fire();
        documentListSignal.fire();
        return document;
    }

    private void applyUndoLimit(Document<?> document) {
        document.getHistory().setMaxBytes((long) settings.undoLimitMebibytes.get() << 20);
    }

    private void registerDocument(Document<?> document) {
        applyUndoLimit(document);
        setOpenDocuments(
                Stream.concat(openDocuments.stream(), Stream.of(document)).toList());
        if (document instanceof EditorDocument spriteDocument) {
            sharedPalettes.addDocument(spriteDocument);
        }
        document.onChange(this::onDocumentChanged);
        if (document instanceof EditorDocument spriteDocument) {
            spriteDocument.setRejectionListener(status::showWarning);
            spriteDocument.setIndexedLayerRequestListener(
                    layerId -> indexedLayerRequestListener.accept(spriteDocument, layerId));
        }
    }

    /**
     * Ends any drag and applies any typed value, if {@code document} is the active one. Controls edit whichever document
     * is active, so this must precede a switch of documents, and anything that saves, closes or replaces one.
     */
    public void commitPendingInput(Document<?> document) {
        if (document.equals(activeDocument)) {
            inputCommitRequested.fire();
        }
    }

    /** {@code listener} implements {@link #commitPendingInput} for the user interface. */
    public Signal.Subscription onInputCommitRequest(Runnable listener) {
        return inputCommitRequested.subscribe(listener);
    }

    public void activateDocument(Document<?> document) {
        commitPendingInput(activeDocument);
        stopPlayback();
        activeDocument.commitTransaction();
        colors.storeColors(getDocument());
        activeDocument = document;
        colors.restoreColors(getDocument());
        onDocumentChanged();
        documentListSignal.fire();
    }

    /** Closes {@code document} without prompting to save. */
    public void closeDocument(Document<?> document) {
        commitPendingInput(document);
        int index = openDocuments.indexOf(document);
        setOpenDocuments(
                openDocuments.stream().filter(other -> !other.equals(document)).toList());
        sharedPalettes.synchronizeDocuments();
        if (document.equals(activeDocument)) {
            activateDocument(
                    openDocuments.isEmpty()
                            ? placeholderDocument
                            : openDocuments.get(Math.min(index, openDocuments.size() - 1)));
        } else {
            changeSignal.fire();
            documentListSignal.fire();
        }
        closeListeners.forEach(listener -> listener.accept(document));
    }

    /** Sets the tab order. {@code documents} must be a permutation of {@link #getOpenDocuments}. */
    public void reorderDocuments(List<Document<?>> documents) {
        if (!documents.equals(openDocuments)) {
            setOpenDocuments(List.copyOf(documents));
            changeSignal.fire();
        }
    }

    /** Adds a listener that runs after a document is opened, activated or closed, and not for edits. */
    public Signal.Subscription onDocumentListChange(Runnable listener) {
        return documentListSignal.subscribe(listener);
    }

    /** Adds a listener that receives each document after it is closed, so that it can release its references to it. */
    public void onDocumentClosed(Consumer<Document<?>> listener) {
        closeListeners.add(listener);
    }

    /** Adds a listener that receives each document after its file is written. */
    public void onDocumentSaved(Consumer<Document<?>> listener) {
        saveListeners.add(listener);
    }

    /** Adds a listener that receives, after files of the project have moved, a function from each old path to the new one. */
    public void onFilesMoved(Consumer<UnaryOperator<Path>> listener) {
        moveListeners.add(listener);
    }

    /** Calls the listeners of {@link #onFilesMoved}. */
    public void notifyFilesMoved(UnaryOperator<Path> pathMapper) {
        moveListeners.forEach(listener -> listener.accept(pathMapper));
    }

    /** Calls the listeners of {@link #onDocumentSaved}. */
    public void notifyDocumentSaved(Document<?> document) {
        saveListeners.forEach(listener -> listener.accept(document));
    }

    /**
     * Adds a listener for changes to any document, the active document, the active colors, display options or playback.
     */
    public Signal.Subscription onChange(Runnable listener) {
        return changeSignal.subscribe(listener);
    }

    /**
     * Calls {@code listener} with the supplied value immediately, and again whenever it changes by {@code equals}.
     * Comparing parts of a sprite is fast.
     */
    public <T> Signal.Subscription watchValue(Supplier<T> valueSupplier, Consumer<T> listener) {
        ObservableProperty<T> lastValue = new ObservableProperty<>(valueSupplier.get());
        lastValue.bind(listener);
        return onChange(() -> lastValue.set(valueSupplier.get()));
    }

    /** Returns the selected foreground entry; always within the palette. To paint, use {@link #resolvePaintColors}. */
    public ObservableProperty<Integer> getForeground() {
        return colors.foreground.getIndex();
    }

    /** Returns the selected background entry. */
    public ObservableProperty<Integer> getBackground() {
        return colors.background.getIndex();
    }

    /** Returns the color painted by the left button. */
    public ActiveColor getForegroundColor() {
        return colors.foreground;
    }

    /** Returns the color painted by the right button. */
    public ActiveColor getBackgroundColor() {
        return colors.background;
    }

    /** Returns the indices that the foreground and background colors paint in {@code document}. */
    public PaintColors resolvePaintColors(EditorDocument document) {
        return resolvePaintColors(document, colors.foreground);
    }

    /** Like {@link #resolvePaintColors(EditorDocument)}, with {@code foregroundColor} as the foreground. */
    public PaintColors resolvePaintColors(EditorDocument document, ActiveColor foregroundColor) {
        return new PaintColors(
                document.getCommittedSnapshot(),
                display.getVariant().get(),
                foregroundColor.getSpec(),
                colors.background.getSpec());
    }

    /** Returns the tool that receives pointer input from the canvas. */
    public ObservableProperty<Tool> getTool() {
        return tool;
    }

    /** Returns the pointer state on the canvas, whether pressed or hovering. */
    public ObservableProperty<Optional<PointerState>> getPointer() {
        return pointer;
    }

    /** Returns the frame displayed by playback; empty when stopped. */
    public ObservableProperty<OptionalInt> getPlayingFrame() {
        return playingFrame;
    }

    /** Stops playback and makes the displayed frame the current frame. */
    public void stopPlayback() {
        if (playingFrame.get().isPresent()) {
            int frame = getDisplayedFrame();
            playingFrame.set(OptionalInt.empty());
            getDocument().selectCel(getSnapshot().layerId(), frame);
        }
    }

    /** Returns the playback frame while playing, and the current frame otherwise. */
    public int getDisplayedFrame() {
        return Math.min(
                playingFrame.get().orElse(getSnapshot().frame()), getSprite().getFrameCount() - 1);
    }

    public Palette getDisplayedPalette() {
        return display.getDisplayPalette(getSprite(), getDisplayedFrame());
    }

    public DisplayOptions getDisplayOptions() {
        return display;
    }

    public CommandRegistry getCommands() {
        return commands;
    }

    public StatusBarModel getStatus() {
        return status;
    }

    public BackgroundTasks getTasks() {
        return tasks;
    }

    public SharedPalettes getSharedPalettes() {
        return sharedPalettes;
    }

    public EditScheduler getEditScheduler() {
        return editScheduler;
    }

    public UserPreferences getPreferences() {
        return preferences;
    }

    public EditorSettings getSettings() {
        return settings;
    }

    /** Returns the state of the device that last moved the pointer. */
    public ObservableProperty<PenState> getPen() {
        return pen;
    }

    /** Returns the absolute, normalized directory of the open project; empty if there is none. */
    public ObservableProperty<Optional<Path>> getProjectDirectory() {
        return projectDirectory;
    }

    /** Returns the open scene that the preview shows instead of the active sprite. */
    public ObservableProperty<Optional<SceneDocument>> getPinnedScene() {
        return pinnedScene;
    }

    public Path getUserDataDirectory() {
        return userDataDirectory;
    }

    /**
     * Makes each later change of a document or of the status message throw {@link IllegalStateException} unless {@code
     * isEventThread} is true for the thread that makes it.
     */
    public void enforceEventThread(BooleanSupplier isEventThread) {
        Runnable checkThread = () -> {
            if (!isEventThread.getAsBoolean()) {
                throw new IllegalStateException("Editor state was changed on thread \""
                        + Thread.currentThread().getName() + "\"; expected the event thread");
            }
        };
        changeSignal.subscribe(checkThread);
        status.getMessage().onChange(checkThread);
    }

    public Executor getEventThread() {
        return eventThread;
    }

    public CoalescingExecutor createCoalescingExecutor(String name) {
        return new CoalescingExecutor(name, eventThread);
    }

    private void setOpenDocuments(List<Document<?>> documents) {
        openDocuments = documents;
        spriteDocuments = documents.stream()
                .filter(EditorDocument.class::isInstance)
                .map(EditorDocument.class::cast)
                .toList();
    }

    private void onDocumentChanged() {
        colors.clampIndices(getSprite().palette().size());
        changeSignal.fire();
    }
}
