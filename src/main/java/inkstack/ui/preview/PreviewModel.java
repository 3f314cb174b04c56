package inkstack.ui.preview;

import inkstack.document.Sprite;
import inkstack.document.StackSlices;
import inkstack.document.stack.SpriteStacks;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.scene.LiveAssetLibrary;
import inkstack.editor.scene.SceneAssets;
import inkstack.export.RoleFileResolver;
import inkstack.operation.DocumentSnapshot;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterTexts;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SpriteRole;
import inkstack.scenegraph.preview.ViewContext;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewParameters;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The preview's state: the pinned scene or else the active sprite, its view settings, and the requests derived from them. */
final class PreviewModel {
    private final Editor editor;
    private final SceneAssets assets;
    private final RoleSpriteLoader roleLoader;
    private final ObservableProperty<Optional<SceneDocument>> pinnedDocument;
    private final ObservableProperty<Boolean> painting = new ObservableProperty<>(false);
    private @Nullable PinnedScene pinnedScene;
    private final ObservableProperty<ViewSettings> settings = new ObservableProperty<>(ViewSettings.DEFAULT);
    private final ObservableProperty<String> viewId = new ObservableProperty<>("");
    private final ObservableProperty<Boolean> playing;
    private final ObservableProperty<Boolean> allViews;

    private final Map<EditorDocument, String> documentNames = new HashMap<>();
    private final ObservableProperty<Optional<RenderInputs>> renderInputs = new ObservableProperty<>(Optional.empty());

    /**
     * Everything that the rendered image depends on. It includes all open sprites, because any of them may be assigned
     * to a role.
     */
    private record RenderInputs(
            EditorDocument document,
            List<Object> pinnedInputs,
            List<Sprite> sprites,
            int frame,
            boolean playing,
            boolean stroking,
            String variant,
            IntUnaryOperator vision,
            int sliceIndex) {}

    PreviewModel(Editor editor, SceneAssets assets) {
        this.assets = assets;
        this.editor = editor;
        pinnedDocument = editor.getPinnedScene();
        roleLoader = new RoleSpriteLoader(editor);
        pinnedScene = pinnedDocument.get().map(PinnedScene::new).orElse(null);
        playing = editor.getPreferences().createBooleanProperty("preview.playing", true);
        allViews = editor.getPreferences().createBooleanProperty("preview.all-views", false);
        settings.onChange(() -> {
            if (settings.get().equals(getStoredSettings())) {
                return;
            }
            if (pinnedScene != null) {
                pinnedScene.setSettings(settings.get());
                synchronize();
            } else if (withoutCameraAngles(settings.get()).equals(withoutCameraAngles(getStoredSettings()))) {
                editor.getDocument().storeViewState(ViewSettings.SETTING, settings.get());
            } else {
                editor.getDocument().setViewSetting(ViewSettings.SETTING, settings.get());
            }
        });
        editor.onChange(this::synchronize);
        playing.onChange(this::synchronize);
        pinnedDocument.onChange(() -> {
            pinnedScene = pinnedDocument.get().map(PinnedScene::new).orElse(null);
            painting.set(false);
            synchronize();
        });
        assets.watchSnapshot(this::synchronize);
    }

    Editor getEditor() {
        return editor;
    }

    /** Returns the open scene that is shown instead of the active sprite. */
    ObservableProperty<Optional<SceneDocument>> getPinnedDocument() {
        return pinnedDocument;
    }

    /** Returns whether the left button paints on the pinned scene instead of orbiting. */
    ObservableProperty<Boolean> getPaintingProperty() {
        return painting;
    }

    /** Returns the pinned scene, or else the active sprite. */
    Document<?> getSubjectDocument() {
        return pinnedScene == null ? editor.getDocument() : pinnedScene.getDocument();
    }

    /** Creates the cache of a pinned scene's assets for one rendering thread. */
    LiveAssetLibrary createLibrary() {
        return assets.createLibrary();
    }

    /** Returns {@code message} with each asset path replaced by the name that the user knows. */
    String formatAssetNames(String message) {
        String result =
                message.replace(ViewContext.SUBJECT_PATH, editor.getDocument().getName());
        for (Map.Entry<SpriteRole, String> role : settings.get().roles().entrySet()) {
            result = result.replace(role.getKey().getSourcePath(), new File(role.getValue()).getName());
        }
        if (pinnedScene != null && result.contains("/")) {
            for (String path : pinnedScene.getDocument().getScene().listFiles()) {
                result = result.replace(path.replace('\\', '/'), new File(path).getName());
            }
        }
        return result;
    }

    /** Returns the subject's view settings. Setting the property stores them in a sprite's document. */
    ObservableProperty<ViewSettings> getSettings() {
        return settings;
    }

    /** Returns the id of the displayed view. Use {@link #selectView} to change it. */
    ObservableProperty<String> getViewId() {
        return viewId;
    }

    ObservableProperty<Boolean> getPlayingProperty() {
        return playing;
    }

    ObservableProperty<Boolean> getAllViewsProperty() {
        return allViews;
    }

    ViewDefinition getView() {
        return ViewRegistry.getById(viewId.get());
    }

    void selectView(ViewDefinition view) {
        settings.update(previous -> previous.withView(view.getId()));
    }

    /** Runs {@code listener} immediately, and whenever the rendered image may have changed. */
    void bindRenderListener(Runnable listener) {
        renderInputs.onChange(listener);
        listener.run();
    }

    /** {@code library} supplies the assets of a pinned scene, on the thread that calls the result. */
    PreviewRequestSupplier createRequestSupplier(ViewDefinition view, LiveAssetLibrary library) {
        if (pinnedScene != null) {
            File editedFile = new File(DocumentSource.getRoleName(editor.getDocument()));
            SceneAssets.Snapshot snapshot = assets.getSnapshot();
            PreviewRequestSupplier roleSupplier = roleLoader.createRequestSupplier(pinnedScene
                    .createRequest(
                            view,
                            library,
                            editedFile,
                            pinnedScene.createAnimationMapper(
                                    editedFile, editor.getSprite(), getFrameIndex(), isStroking()))
                    .withFrame(0, playing.get())
                    .withColors(
                            editor.getDisplayOptions().getVariant().get(),
                            editor.getDisplayOptions().getVisionFilter().get()));
            return warningSink -> {
                library.synchronize(snapshot);
                return roleSupplier.createRequest(warningSink);
            };
        }
        return roleLoader.createRequestSupplier(PreviewRequest.of(editor.getSprite())
                .withSettings(getStoredSettings().withView(view.getId()))
                .withFrame(getFrameIndex(), playing.get())
                .withFrameLocked(isStroking())
                .withColors(
                        editor.getDisplayOptions().getVariant().get(),
                        editor.getDisplayOptions().getVisionFilter().get())
                .withActiveSlice(getActiveSlice()));
    }

    /** Returns the files that the preview or an open document reads, which an export must not overwrite. */
    List<Path> listInputFiles() {
        Stream<Path> openFiles = editor.getOpenDocuments().stream()
                .flatMap(document -> DocumentSource.of(document).stream())
                .map(DocumentSource::path);
        Stream<Path> roleFiles =
                settings.get().roles().values().stream().map(new RoleFileResolver(Path.of(""))::resolve);
        Stream<Path> sceneFiles = pinnedDocument.get().stream()
                .flatMap(document -> document.getScene().listFiles().stream())
                .map(File::new)
                .filter(File::isFile)
                .map(File::toPath);
        return Stream.of(openFiles, roleFiles, sceneFiles)
                .flatMap(files -> files)
                .toList();
    }

    /** Makes the slice at {@code sliceIndex} the active layer. */
    void selectSlice(int sliceIndex) {
        DocumentSnapshot snapshot = editor.getSnapshot();
        if (sliceIndex < StackSlices.getSliceLayers(snapshot.sprite()).size()) {
            editor.getDocument()
                    .selectCel(
                            StackSlices.findPaintLayer(snapshot.sprite(), sliceIndex, snapshot.layerId())
                                    .id(),
                            snapshot.frame());
        }
    }

    /** A paused preview shows the timeline's playback frame; a playing preview uses its own clock. */
    private int getFrameIndex() {
        return playing.get() ? editor.getSnapshot().frame() : editor.getDisplayedFrame();
    }

    private boolean isStroking() {
        return editor.getDocument().hasTransaction()
                && editor.getPointer().get().isPresent();
    }

    private int getActiveSlice() {
        return SpriteStacks.isStack(editor.getSprite())
                ? StackSlices.findSliceIndex(
                        editor.getSprite(), editor.getSnapshot().layerId())
                : -1;
    }

    /** Returns whether {@code control} of {@code view} applies to the subject, given {@code options}. Sample options do not apply to a pinned scene. */
    boolean isApplicable(ViewDefinition view, Parameter<?> control, ParameterTexts options) {
        return view.isApplicable(control, options)
                && (pinnedDocument.get().isEmpty() || !CommonViewOptions.isSampleOption(control));
    }

    /** Returns a property bound to the options of {@code view} in {@link #getSettings}. */
    ObservableProperty<ParameterTexts> deriveViewOptions(ViewDefinition view) {
        return getSettings()
                .derive(
                        current -> current.getViewOptions(view),
                        (previous, options) -> previous.withOptions(view, options));
    }

    private ViewSettings getStoredSettings() {
        return pinnedScene == null ? editor.getSprite().getSetting(ViewSettings.SETTING) : pinnedScene.getSettings();
    }

    /** Removes the options that orbiting sets: yaw, pitch and squash. */
    private static ViewSettings withoutCameraAngles(ViewSettings settings) {
        ViewSettings result = settings;
        for (ViewDefinition view : ViewRegistry.getAll()) {
            for (Parameter<?> control : view.getControls()) {
                if ((ViewParameters.isYaw(control) || ViewParameters.isTilt(control))
                        && result.getViewOptions(view).has(control)) {
                    result =
                            result.withOptions(view, result.getViewOptions(view).without(control));
                }
            }
        }
        return result;
    }

    private void synchronize() {
        pinnedDocument.update(pinned -> pinned.filter(editor.getOpenDocuments()::contains));
        synchronizeDocumentNames();
        settings.set(getStoredSettings());
        viewId.set(
                ViewRegistry.resolveView(PreviewRequest.of(editor.getSprite()).withSettings(getStoredSettings()))
                        .getId());
        renderInputs.set(Optional.of(new RenderInputs(
                editor.getDocument(),
                pinnedScene == null
                        ? List.of()
                        : List.of(
                                pinnedScene,
                                pinnedScene.getDocument().getScene(),
                                pinnedScene.getDocument().getSnapshot().selectedIds(),
                                getStoredSettings(),
                                assets.getSnapshot()),
                editor.getDocuments().stream().map(EditorDocument::getSprite).toList(),
                getFrameIndex(),
                playing.get(),
                isStroking(),
                editor.getDisplayOptions().getVariant().get(),
                editor.getDisplayOptions().getVisionFilter().get(),
                getActiveSlice())));
    }

    /** Updates the roles that a document fills when it is saved under another name. */
    private void synchronizeDocumentNames() {
        documentNames.keySet().retainAll(editor.getDocuments());
        for (EditorDocument document : editor.getDocuments()) {
            String name = DocumentSource.getRoleName(document);
            String previousName = documentNames.put(document, name);
            if (previousName != null && !previousName.equals(name)) {
                editor.getDocuments().forEach(referrer -> renameRoleFile(referrer, document, previousName, name));
            }
        }
    }

    private static void renameRoleFile(
            EditorDocument referrer, EditorDocument renamedDocument, String oldName, String newName) {
        ViewSettings previous = referrer.getSprite().getSetting(ViewSettings.SETTING);
        ViewSettings updated = RoleFileResolver.mapPaths(previous, name -> name.equals(oldName) ? newName : name);
        if (updated.equals(previous)) {
            return;
        }
        if (referrer.equals(renamedDocument)) {
            // The save that renamed it has already written newName.
            referrer.storeViewState(ViewSettings.SETTING, updated);
        } else {
            referrer.setViewSetting(ViewSettings.SETTING, updated);
        }
    }
}
