package inkstack.app;

import inkstack.editor.Editor;
import inkstack.editor.files.StoredDataErrors;
import inkstack.editor.templates.SampleDocument;
import inkstack.io.UserDataDirectory;
import inkstack.scenegraph.preview.registry.ViewRegistry;
import inkstack.scenegraph.render.SoftwareSceneRenderer;
import inkstack.ui.commands.CommandsFeature;
import inkstack.ui.export.ExportFeature;
import inkstack.ui.files.FileOpener;
import inkstack.ui.files.FilesFeature;
import inkstack.ui.generate.GenerateFeature;
import inkstack.ui.history.HistoryFeature;
import inkstack.ui.lighting.LightingFeature;
import inkstack.ui.manual.ManualFeature;
import inkstack.ui.modeling.ModelingFeature;
import inkstack.ui.palette.PaletteFeature;
import inkstack.ui.pen.PenFeature;
import inkstack.ui.preferences.PreferencesFeature;
import inkstack.ui.preview.PreviewFeature;
import inkstack.ui.project.ProjectFeature;
import inkstack.ui.ramp.RampFeature;
import inkstack.ui.scene.SceneFeature;
import inkstack.ui.scene.ScenePaintFeature;
import inkstack.ui.scene.SceneWorkspace;
import inkstack.ui.scene.tools.SceneToolsFeature;
import inkstack.ui.script.ScriptsFeature;
import inkstack.ui.shell.AppearanceSettings;
import inkstack.ui.shell.MainWindow;
import inkstack.ui.sprite.SpriteFeature;
import inkstack.ui.stack.StackFeature;
import inkstack.ui.style.StyleFeature;
import inkstack.ui.tiles.TilesFeature;
import inkstack.ui.timeline.TimelineFeature;
import inkstack.ui.tools.OptionsBar;
import inkstack.ui.tools.ToolsFeature;
import inkstack.ui.welcome.WelcomeFeature;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Assembles the editor window from its features. */
public final class EditorApp {
    private EditorApp() {}

    /**
     * Opens the window with {@code files}. The process exits when the window is closed and its background tasks have
     * finished.
     */
    public static void launch(List<Path> files) {
        start(UserDataDirectory.getPath(), files, true, workbench -> {
            // Wait for running tasks, such as an export started by the last save.
            workbench.onClosed(() -> workbench
                    .getEditor()
                    .getTasks()
                    .getRunningTasks()
                    .bind(tasks -> {
                        if (tasks.isEmpty()) {
                            System.exit(0);
                        }
                    }));
        });
    }

    /**
     * Opens the window asynchronously; callable from any thread. {@code openedCallback} receives it on the event
     * thread.
     */
    public static void start(Path userDataDirectory, List<Path> files, Consumer<Workbench> openedCallback) {
        start(userDataDirectory, files, false, openedCallback);
    }

    private static void start(
            Path userDataDirectory, List<Path> files, boolean readsPen, Consumer<Workbench> openedCallback) {
        configureToolkit();
        SwingUtilities.invokeLater(() -> openedCallback.accept(openWindow(userDataDirectory, files, readsPen)));
        // Preload resources on this thread while the event thread builds the window.
        Icons.getWindowIcons();
        var _ = SampleDocument.WITCH.load().colorScheme();
        ViewRegistry.getAll();
    }

    /** Sets the AWT system properties. Must be called before the first use of AWT. */
    public static void configureToolkit() {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        System.setProperty("apple.awt.application.name", "Inkstack");
        System.setProperty("apple.awt.application.appearance", "system");
        // On X11, keep Swing's back buffer in this process, so that many small images cost one upload instead of one
        // each.
        System.setProperty("sun.java2d.pmoffscreen", "false");
        System.setProperty("sun.java2d.xrender", "false");
    }

    /**
     * Creates and shows the window. Must be called on the event thread.
     *
     * @param userDataDirectory the directory for preferences and backups
     */
    public static Workbench openWindow(Path userDataDirectory, List<Path> files) {
        return openWindow(userDataDirectory, files, false);
    }

    /** {@code readsPen} may be true for only one window of a process. */
    private static Workbench openWindow(Path userDataDirectory, List<Path> files, boolean readsPen) {
        Editor editor = new Editor(userDataDirectory, SwingUtilities::invokeLater);
        editor.enforceEventThread(SwingUtilities::isEventDispatchThread);
        AppearanceSettings.install(editor);
        MainWindow window = new MainWindow(editor);
        FileOpener opener = FilesFeature.install(window, files);
        OptionsBar optionsBar = ToolsFeature.install(window);
        TimelineFeature.install(window);
        SpriteFeature.install(window);
        PaletteFeature.install(window);
        RampFeature.install(window);
        SceneWorkspace scenes = SceneFeature.install(window, opener, SoftwareSceneRenderer::new);
        SceneToolsFeature.install(scenes, opener);
        ScenePaintFeature.install(scenes);
        PreviewFeature.install(scenes);
        LightingFeature.install(window);
        StyleFeature.install(window);
        StackFeature.install(window);
        ModelingFeature.install(scenes, opener);
        TilesFeature.install(window, optionsBar);
        GenerateFeature.install(window);
        ExportFeature.install(window);
        HistoryFeature.install(window);
        ScriptsFeature.install(window);
        CommandsFeature.install(window);
        ManualFeature.install(window);
        PenFeature pen = PenFeature.of(window);
        if (readsPen) {
            pen.start();
        }
        PreferencesFeature.install(window, pen.getFailureReason());
        StoredDataErrors.install(editor);
        window.showWindow(ProjectFeature.install(window, opener, WelcomeFeature.install(window, opener)));
        return window;
    }
}
