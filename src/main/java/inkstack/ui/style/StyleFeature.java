package inkstack.ui.style;

import inkstack.document.Layer;
import inkstack.document.Sprite;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Command;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.MenuPosition;
import inkstack.editor.MenuPosition.Menu;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.export.ProfileFiles;
import inkstack.operation.style.StyleOperations;
import inkstack.parameter.ParameterTexts;
import inkstack.raster.Rect;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.style.BuiltInProfiles;
import inkstack.style.DocumentStyle;
import inkstack.style.ProfileSchema;
import inkstack.style.RuleKind;
import inkstack.style.Severity;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Installs the style panel, its canvas overlay, the style lock and the style commands. */
public final class StyleFeature {
    private static final MenuPosition STYLE_MENU = Menu.SPRITE.getSubmenuPosition(50, "Style");

    private final Workbench workbench;
    private final Editor editor;
    private final ObservableProperty<StyleMonitor.State> state;
    private final FindingActions actions;
    private final Workbench.DockedPanel panel;

    private StyleFeature(Workbench workbench) {
        this.workbench = workbench;
        editor = workbench.getEditor();
        state = new StyleMonitor(editor).getState();
        actions = new FindingActions(workbench, state);
        panel = workbench.addDockedPanel(
                Workbench.DockPosition.RIGHT_BOTTOM, "Style", () -> new StylePanel(editor, state, actions));
    }

    public static void install(Workbench workbench) {
        StyleFeature feature = new StyleFeature(workbench);
        feature.addProfileCommands();
        feature.addFindingCommands();
        feature.addOverlay();
        // The panel and the dialogs list all profiles, which take several frames to parse.
        workbench
                .getReadyProperty()
                .onChange(() -> new BackgroundExecutor("Style profiles", SwingUtilities::invokeLater)
                        .execute(BuiltInProfiles::getAll));
    }

    /** Returns the document's profile if it is a custom one, followed by the built-in profiles. */
    private List<StyleProfile> getAvailableProfiles() {
        List<StyleProfile> builtIn = BuiltInProfiles.getAll();
        return Stream.concat(
                        getProfile().stream().filter(documentProfile -> !builtIn.contains(documentProfile)),
                        builtIn.stream())
                .toList();
    }

    static Sprite withScreen(Sprite sprite, StyleProfile profile) {
        Rect screen = profile.get(ProfileSchema.SCREEN);
        ViewSettings storedSettings = sprite.getSetting(ViewSettings.SETTING);
        // The billboard view would render a screen-sized background as a wall in front of the camera.
        ViewSettings viewSettings = profile.hasRule(RuleKind.ISO_SLOPE)
                ? storedSettings.withView("dimetric")
                : sprite.layers().getFirst().hasFlag(Layer.Flag.BACKGROUND)
                        ? storedSettings.withView(profile.equals(BuiltInProfiles.get("snes-mode7")) ? "mode7" : "side")
                        : storedSettings;
        return sprite.withSetting(
                ViewSettings.SETTING,
                viewSettings.withScreen(viewSettings.screen().withSize(screen.width(), screen.height())));
    }

    private void addProfileCommands() {
        workbench
                .getCommands()
                .add(
                        Command.of("style.new", "New from a Style…", this::createStyledSprite)
                                .allowWithoutDocument()
                                .setMenuPosition(Menu.FILE.getGroupPosition(10)),
                        Command.of(
                                        "style.convert",
                                        "Convert to a Style…",
                                        document -> new StyleConversionDialog(
                                                        workbench, document, getAvailableProfiles(), getProfile())
                                                .showDialog())
                                .setMenuPosition(Menu.SPRITE.getGroupPosition(50)),
                        Command.of(
                                        "style.customize",
                                        "Customize the Style…",
                                        document -> ProfileDialog.showDialog(
                                                        workbench,
                                                        getProfile()
                                                                .orElse(new StyleProfile(
                                                                        ParameterTexts.NONE, new TreeMap<>())))
                                                .ifPresent(profile -> applyProfile(document, profile)))
                                .setMenuPosition(STYLE_MENU),
                        Command.of(
                                        "style.load",
                                        "Load Style…",
                                        document -> createFileChooser("Load a Style")
                                                .showOpenDialog()
                                                .map(ProfileFiles::read)
                                                .ifPresent(profile -> applyProfile(document, profile)))
                                .setMenuPosition(STYLE_MENU),
                        Command.of(
                                        "style.save",
                                        "Save Style As…",
                                        document -> createFileChooser("Save the Style")
                                                .showSaveDialog(Path.of("style.json"))
                                                .ifPresent(file -> ProfileFiles.write(
                                                        getDocumentStyle(document)
                                                                .loadProfile()
                                                                .orElseThrow(),
                                                        file)))
                                .setEnabledCondition(document ->
                                        !getDocumentStyle(document).profile().isEmpty())
                                .setMenuPosition(STYLE_MENU),
                        OperationRunner.createCommand(
                                        StyleOperations.TOGGLE_LOCK,
                                        document -> OperationRunner.run(
                                                editor,
                                                document,
                                                StyleOperations.TOGGLE_LOCK.withUndoLabel(
                                                        getDocumentStyle(document)
                                                                        .locked()
                                                                ? "Unlock style"
                                                                : "Lock style")))
                                .setCheckedCondition(
                                        document -> getDocumentStyle(document).locked())
                                .setIcon("lock")
                                .setMenuPosition(STYLE_MENU));
    }

    private void addFindingCommands() {
        workbench
                .getCommands()
                .add(
                        Command.of("style.next", "Next Finding", actions::goToNextFinding)
                                .setShortcuts("F8")
                                .setEnabledCondition(() -> state.get().report != null)
                                .setMenuPosition(STYLE_MENU),
                        Command.of(
                                        "style.fix",
                                        "Fix Finding",
                                        document -> actions.applyFixes(
                                                document,
                                                actions.getSelectedFinding().stream()
                                                        .toList()))
                                .setEnabledCondition(() -> actions.getSelectedFinding()
                                        .filter(StyleFinding::hasFix)
                                        .isPresent())
                                .setMenuPosition(STYLE_MENU),
                        Command.of(
                                        "style.dismiss",
                                        "Dismiss Advice",
                                        document -> actions.dismissFindings(
                                                document,
                                                actions.getSelectedFinding().stream()
                                                        .toList()))
                                .setEnabledCondition(() -> actions.getSelectedFinding()
                                        .filter(finding -> finding.getSeverity() == Severity.ADVICE)
                                        .isPresent())
                                .setMenuPosition(STYLE_MENU),
                        OperationRunner.createCommand(editor, StyleOperations.FIX_ERRORS)
                                .setMenuPosition(STYLE_MENU),
                        OperationRunner.createCommand(editor, StyleOperations.RESTORE_ADVICE)
                                .setMenuPosition(STYLE_MENU));
    }

    private void addOverlay() {
        ObservableProperty<Boolean> showOutlines = editor.getPreferences().createBooleanProperty("style.marks", true);
        ObservableProperty<Boolean> showGrid = editor.getPreferences().createBooleanProperty("style.grid", true);
        workbench
                .getCommands()
                .add(
                        Command.createToggle("style.marks", "Mark Findings on the Canvas", showOutlines)
                                .setIcon("eye")
                                .setMenuPosition(STYLE_MENU),
                        Command.createToggle("style.grid", "Attribute Grid", showGrid)
                                .setMenuPosition(STYLE_MENU));
        workbench.getCanvas().addOverlay(new StyleOverlay(workbench, state, actions, showOutlines, showGrid));
    }

    private NativeFileChooser createFileChooser(String title) {
        return new NativeFileChooser(workbench, title, "Style profiles", List.of("json"));
    }

    private static DocumentStyle getDocumentStyle(EditorDocument document) {
        return DocumentStyle.of(document.getSprite());
    }

    private Optional<StyleProfile> getProfile() {
        return Optional.ofNullable(state.get().profile);
    }

    private void createStyledSprite() {
        int documentCount = editor.getDocuments().size();
        NewFromStyleDialog.showDialog(workbench, getAvailableProfiles());
        if (editor.getDocuments().size() > documentCount) {
            panel.reveal();
        }
    }

    private void applyProfile(EditorDocument document, @Nullable StyleProfile profile) {
        OperationRunner.run(editor, document, StyleOperations.createProfileChange(profile));
        if (profile != null) {
            panel.reveal();
        }
    }
}
