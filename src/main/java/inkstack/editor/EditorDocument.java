package inkstack.editor;

import inkstack.document.InvalidRequestException;
import inkstack.document.SettingKey;
import inkstack.document.Sprite;
import inkstack.document.palette.PaletteLink;
import inkstack.document.palette.PaletteLinkEdits;
import inkstack.document.palette.SharedPalette;
import inkstack.document.palette.SharedPaletteEdits;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.EditValidator;
import inkstack.raster.Rect;
import inkstack.util.ObjectIdentity;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An open sprite, with its style lock and the view settings that are stored outside the undo history. */
public final class EditorDocument extends Document<DocumentSnapshot> {
    private final EditValidator validator = new EditValidator();
    private Consumer<String> rejectionListener = _ -> {};
    private IntConsumer indexedLayerRequestListener = _ -> {};
    private final ObservableProperty<Viewport> viewport = new ObservableProperty<>(Viewport.UNINITIALIZED);
    private @Nullable Rect requestedZoomArea;
    private final Map<String, UnaryOperator<Sprite>> viewSettingUpdates = new HashMap<>();
    /** By setting name, the value before the first {@link #setViewSetting}. */
    private final Map<String, Object> initialSettings = new HashMap<>();
    /** By setting name, the values from {@link #setViewSetting} that differ from {@link #initialSettings}. Immutable. */
    private Map<String, Object> changedSettings = Map.of();

    private BiConsumer<Sprite, Sprite> historyListener = (_, _) -> {};

    /** The result of the last {@link #followPalette}, and the edited sprite that it was derived from. */
    private @Nullable Sprite followedSprite;

    private @Nullable Sprite unfollowedSprite;
    private volatile boolean isPaletteReadOnly;
    private boolean isPaletteModified;
    /** Null unless this is a proxy. */
    private @Nullable EditorDocument owner;

    /** Identifies a history state together with the settings that are stored outside the history. */
    private record Revision(Object editRevision, Map<String, Object> changedSettings) {}

    /** Creates an unmodified document with no file. */
    public EditorDocument(String name, Sprite sprite) {
        super(name, DocumentSnapshot.of(sprite));
        markSaved(getRevision());
    }

    /**
     * Creates a document that no tab displays, on which tools paint an image derived from this one. It has no undo
     * history and accepts every edit; the caller transfers the result to this document, which validates it.
     */
    public EditorDocument createProxy() {
        EditorDocument proxy = new EditorDocument(getName(), getSprite());
        proxy.owner = this;
        proxy.getHistory().setMaxBytes(0);
        return proxy;
    }

    /** Returns the document that created this one with {@link #createProxy}, or else this one. */
    public EditorDocument getOwner() {
        return owner == null ? this : owner;
    }

    public Sprite getSprite() {
        return getSnapshot().sprite();
    }

    public ObservableProperty<Viewport> getViewport() {
        return viewport;
    }

    /** Makes the canvas zoom to {@code area} when it next displays this document, since only then is its size known. */
    public void requestZoom(Rect area) {
        requestedZoomArea = area;
        viewport.set(Viewport.UNINITIALIZED);
    }

    /** Returns and clears the area of {@link #requestZoom}; empty if there is none. */
    public Optional<Rect> takeRequestedZoom() {
        Optional<Rect> area = Optional.ofNullable(requestedZoomArea);
        requestedZoomArea = null;
        return area;
    }

    /** Applies {@code change} to the sprite as one undo step. Adds no step if the result is equal. */
    public void editSprite(String label, UnaryOperator<Sprite> change) {
        editSnapshot(label, snapshot -> snapshot.withSprite(change.apply(snapshot.sprite())));
    }

    /** Like {@link #editSprite}, but merges steps as {@link #editSnapshotCoalescing} does. */
    public void editSpriteCoalescing(String label, UnaryOperator<Sprite> change) {
        editSnapshotCoalescing(label, snapshot -> snapshot.withSprite(change.apply(snapshot.sprite())));
    }

    public void selectCel(int layerId, int frame) {
        updateNavigation(snapshot -> snapshot.withCurrentCel(layerId, frame));
    }

    /** Stores a setting that the user chose. It is no undo step, but it marks the document modified. */
    public <T> void setViewSetting(SettingKey<T> setting, T value) {
        T previous = getCommittedSnapshot().sprite().getSetting(setting);
        if (previous.equals(value)) {
            return;
        }
        Map<String, Object> settings = new HashMap<>(changedSettings);
        if (value.equals(initialSettings.computeIfAbsent(setting.name(), _ -> previous))) {
            settings.remove(setting.name());
        } else {
            settings.put(setting.name(), value);
        }
        changedSettings = Map.copyOf(settings);
        storeViewState(setting, value);
    }

    /** As {@link #setViewSetting}, but leaves {@link #isModified} unchanged: for state such as a camera angle. */
    public <T> void storeViewState(SettingKey<T> setting, T value) {
        viewSettingUpdates.put(
                setting.name(),
                sprite -> sprite.getSetting(setting).equals(value) ? sprite : sprite.withSetting(setting, value));
        refreshViewSettings();
    }

    /** Replaces the whole sprite as one undo step, including the settings from {@link #setViewSetting}. */
    public void replaceSprite(String label, Sprite replacement) {
        prepareForEdit();
        viewSettingUpdates.clear();
        initialSettings.clear();
        changedSettings = Map.of();
        recordEdit(label, getCommittedSnapshot().withSprite(replacement));
    }

    /** Commits any open transaction and begins a new one. */
    public EditTransaction beginTransaction(String label) {
        prepareForEdit();
        return openTransaction(new EditTransaction(this, label));
    }

    @Override
    public Object getRevision() {
        return new Revision(super.getRevision(), changedSettings);
    }

    /** Also true while the sprite's edits of a shared palette are unsaved. */
    @Override
    public boolean isModified() {
        return isPaletteModified || super.isModified();
    }

    /**
     * Makes the sprite follow its shared palette, with no undo step. Successive calls start from the same sprite, so an
     * entry that the palette gains and loses again does not remain.
     */
    void followPalette(SharedPalette palette) {
        Sprite sprite = getCommittedSnapshot().sprite();
        if (!sprite.getSetting(PaletteLink.SETTING).copy().equals(palette)) {
            Sprite base = unfollowedSprite != null && ObjectIdentity.isSame(sprite, followedSprite)
                    ? unfollowedSprite
                    : sprite;
            Sprite followed = PaletteLinkEdits.followPalette(base, palette);
            unfollowedSprite = base;
            followedSprite = followed;
            updateNavigation(snapshot -> snapshot.withSprite(followed));
        }
    }

    /**
     * Sets the state of the sprite's shared palette.
     *
     * @param isReadOnly whether its file has never been read, so that an edit of it could not be stored
     */
    void setPaletteState(boolean isReadOnly, boolean isModified) {
        if (isReadOnly != isPaletteReadOnly || isModified != isPaletteModified) {
            isPaletteReadOnly = isReadOnly;
            isPaletteModified = isModified;
            onTransactionChanged();
        }
    }

    boolean isPaletteReadOnly() {
        return isPaletteReadOnly;
    }

    /** Sets the receiver of the sprites before and after each undo or redo, as the history recorded them. */
    void setHistoryListener(BiConsumer<Sprite, Sprite> listener) {
        historyListener = listener;
    }

    @Override
    void onStepTraversed(DocumentSnapshot source, DocumentSnapshot target) {
        historyListener.accept(source.sprite(), target.sprite());
    }

    public boolean hasSelection() {
        return !getSnapshot().selection().isEmpty();
    }

    @Override
    DocumentSnapshot completeEdit(DocumentSnapshot edited) {
        Sprite captured = SharedPaletteEdits.captureEdit(getCommittedSnapshot().sprite(), edited.sprite());
        return ObjectIdentity.isSame(captured, edited.sprite()) ? edited : edited.withSprite(captured);
    }

    @Override
    Sprite getContent(DocumentSnapshot snapshot) {
        return snapshot.sprite();
    }

    @Override
    DocumentSnapshot withContentOf(DocumentSnapshot snapshot, DocumentSnapshot contentSource) {
        return snapshot.withSprite(contentSource.sprite());
    }

    @Override
    SnapshotDiff computeDiff(DocumentSnapshot previous, DocumentSnapshot next) {
        return new SnapshotDiff(
                !previous.sprite().equals(next.sprite()),
                !previous.selection().equals(next.selection()),
                Math.max(
                        SnapshotSizeEstimator.estimateUnsharedBytes(previous, next),
                        SnapshotSizeEstimator.estimateUnsharedBytes(next, previous)));
    }

    @Override
    DocumentSnapshot resolveTransactionResult(DocumentSnapshot result) {
        Optional<String> violation = findViolation(getCommittedSnapshot(), result);
        violation.ifPresent(rejectionListener);
        return violation.isPresent() ? getCommittedSnapshot() : applyViewSettings(result);
    }

    /** Sets the receiver of messages about transactions that the style lock limits or cancels. */
    void setRejectionListener(Consumer<String> listener) {
        rejectionListener = listener;
    }

    /** Sets the receiver, called on any thread, of the id of a true-color layer that a rejected edit needs indexed. */
    void setIndexedLayerRequestListener(IntConsumer listener) {
        indexedLayerRequestListener = listener;
    }

    /** Returns whether the style lock accepts {@code step} in the current frame, and reports the violation if not. */
    boolean acceptsStep(DocumentSnapshot base, Sprite step) {
        Optional<String> violation = owner == null ? validator.findStepViolation(base, step) : Optional.empty();
        violation.ifPresent(rejectionListener);
        return violation.isEmpty();
    }

    @Override
    DocumentSnapshot requireValidEdit(DocumentSnapshot original, DocumentSnapshot edited) {
        findViolation(original, edited).ifPresent(violation -> {
            throw new InvalidRequestException(violation);
        });
        return edited;
    }

    /** Returns a message if {@code edited} changes a shared palette that could not be stored. */
    Optional<String> findPaletteViolation(DocumentSnapshot original, DocumentSnapshot edited) {
        if (isPaletteReadOnly) {
            PaletteLink link = original.sprite().getSetting(PaletteLink.SETTING);
            PaletteLink editedLink = SharedPaletteEdits.captureEdit(original.sprite(), edited.sprite())
                    .getSetting(PaletteLink.SETTING);
            if (link.file().equals(editedLink.file()) && !link.copy().equals(editedLink.copy())) {
                return Optional.of("the shared palette “" + link.getFileName()
                        + "” cannot be read; restore it, or unlink the sprite, to edit its colors");
            }
        }
        return Optional.empty();
    }

    private Optional<String> findViolation(DocumentSnapshot original, DocumentSnapshot edited) {
        if (owner != null) {
            return Optional.empty();
        }
        Optional<String> paletteViolation = findPaletteViolation(original, edited);
        if (paletteViolation.isPresent()) {
            return paletteViolation;
        }
        Optional<EditValidator.Violation> violation = validator.findViolation(original, edited.sprite());
        violation.ifPresent(reason -> reason.trueColorLayerId().ifPresent(indexedLayerRequestListener));
        return violation.map(EditValidator.Violation::message);
    }

    @Override
    DocumentSnapshot applyViewSettings(DocumentSnapshot snapshot) {
        Sprite sprite = snapshot.sprite();
        for (UnaryOperator<Sprite> update : viewSettingUpdates.values()) {
            sprite = update.apply(sprite);
        }
        return ObjectIdentity.isSame(sprite, snapshot.sprite()) ? snapshot : snapshot.withSprite(sprite);
    }
}
