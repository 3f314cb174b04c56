package inkstack.ui.project;

import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.ObservableProperty;
import inkstack.editor.files.RecentFiles;
import inkstack.editor.project.FileMoveService;
import inkstack.editor.project.ProjectIndex;
import inkstack.editor.project.RenameTracker;
import inkstack.io.core.FileException;
import inkstack.ui.files.FileOpener;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import inkstack.ui.widgets.WorkspaceLayout;
import java.awt.CardLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Installs the project commands and panels. Nothing else is loaded until a project is opened. */
public final class ProjectFeature {
    private static final MenuPosition OPEN_GROUP = MenuPosition.Menu.FILE.getGroupPosition(12);
    private static final MenuPosition PROJECT_SUBMENU =
            MenuPosition.Menu.FILE.getSubmenuPosition(12, "Project").withOrder(1);
    private static final MenuPosition RECENT_SUBMENU = MenuPosition.Menu.FILE.getSubmenuPosition(12, "Recent Projects");
    private static final int DOCKED_CELL_SIZE = 76;
    private static final int START_PAGE_CELL_SIZE = 136;
    private static final List<String> START_PAGE_COMMAND_IDS =
            List.of("file.new", "file.new-scene", "project.exports", "project.build");

    private final Workbench workbench;
    private final Editor editor;
    private final FileOpener opener;
    private final ObservableProperty<Optional<Path>> directory;
    private final RecentFiles recentProjects;
    private @Nullable Services services;
    private @Nullable CastWindow castWindow;

    private record Services(ProjectIndex index, FileMoveService moveService) {}

    private ProjectFeature(Workbench workbench, FileOpener opener) {
        this.workbench = workbench;
        this.opener = opener;
        editor = workbench.getEditor();
        directory = editor.getProjectDirectory();
        recentProjects = RecentFiles.ofProjects(editor.getPreferences());
    }

    /** Returns the factory of the start page: the files of the open project, or else the view of {@code welcomeFactory}. */
    public static Supplier<JComponent> install(
            Workbench workbench, FileOpener opener, Supplier<JComponent> welcomeFactory) {
        ProjectFeature feature = new ProjectFeature(workbench, opener);
        feature.addCommands();
        RenameTracker.install(feature.editor);
        // The panel shares its tab group with the palette, which must be visible when the first sprite opens.
        feature.addDockedPanel(workbench, () -> !feature.editor.getDocuments().isEmpty());
        feature.addDockedPanel(workbench.getSceneLayout(), () -> true);
        feature.directory.bind(path -> path.ifPresent(feature.recentProjects::add));
        return () -> feature.createStartPage(welcomeFactory);
    }

    /** {@code shouldReveal} returns whether opening a project selects the panel's tab. */
    private void addDockedPanel(WorkspaceLayout layout, BooleanSupplier shouldReveal) {
        Workbench.DockedPanel panel = layout.addDockedPanel(
                Workbench.DockPosition.LEFT_BOTTOM, "Project", () -> createPanel(DOCKED_CELL_SIZE, List.of()));
        directory.bind(path -> {
            panel.setAvailable(path.isPresent());
            if (path.isPresent() && shouldReveal.getAsBoolean()) {
                panel.reveal();
            }
        });
    }

    private JComponent createStartPage(Supplier<JComponent> welcomeFactory) {
        JPanel page = new JPanel(new CardLayout());
        Map<Boolean, JComponent> viewsByHasProject = new HashMap<>();
        directory.bind(path -> {
            JComponent view = viewsByHasProject.computeIfAbsent(path.isPresent(), hasProject -> {
                JComponent newView =
                        hasProject ? createPanel(START_PAGE_CELL_SIZE, START_PAGE_COMMAND_IDS) : welcomeFactory.get();
                page.add(newView);
                return newView;
            });
            viewsByHasProject.values().forEach(other -> other.setVisible(other.equals(view)));
        });
        return page;
    }

    private JComponent createPanel(int cellSize, List<String> commandIds) {
        MoveDialogs moveDialogs = new MoveDialogs(workbench, getServices().moveService);
        return new ProjectPanel(editor, getServices().index, opener, moveDialogs, cellSize, commandIds).getComponent();
    }

    private Services getServices() {
        if (services == null) {
            ProjectIndex index = new ProjectIndex(editor);
            services = new Services(index, new FileMoveService(editor));
            // A network drive may report no changes.
            Listeners.onActivated(workbench.getWindow(), index::refresh);
            workbench.onClosed(index::close);
        }
        return services;
    }

    private void addCommands() {
        CommandRegistry commands = editor.getCommands();
        commands.add(
                Command.of("project.open", "Open Project…", this::showOpenDialog)
                        .setKeywords(List.of("folder", "directory"))
                        .setMenuPosition(OPEN_GROUP)
                        .allowWithoutDocument(),
                createCommand("project.cast", "Show Cast", this::showCast, () -> true)
                        .setIcon("four-views"),
                createCommand(
                        "project.undo-move",
                        "Undo Rename or Move",
                        () -> getServices().moveService.undoMove(),
                        () -> services != null && services.moveService.canUndo()),
                createCommand(
                        "project.redo-move",
                        "Redo Rename or Move",
                        () -> getServices().moveService.redoMove(),
                        () -> services != null && services.moveService.canRedo()),
                createCommand("project.close", "Close Project", () -> directory.set(Optional.empty()), () -> true));
        commands.addDynamicGroup(RECENT_SUBMENU, this::createRecentCommands);
    }

    private Command createCommand(String id, String label, Runnable action, BooleanSupplier condition) {
        return Command.of(id, label, action)
                .setEnabledCondition(() -> directory.get().isPresent() && condition.getAsBoolean())
                .setMenuPosition(PROJECT_SUBMENU)
                .allowWithoutDocument();
    }

    private List<Command> createRecentCommands() {
        List<Command> commands = new ArrayList<>();
        for (Path path : recentProjects.getFiles()) {
            commands.add(Command.of(
                            "project.recent." + commands.size(),
                            path.getFileName() + "  –  " + path.getParent(),
                            () -> openRecentProject(path))
                    .allowWithoutDocument());
        }
        commands.add(Command.of("project.clear-recent", "Clear Recent Projects", recentProjects::clear)
                .setEnabledCondition(() -> !recentProjects.getFiles().isEmpty())
                .allowWithoutDocument());
        return commands;
    }

    private void openRecentProject(Path path) {
        if (!Files.isDirectory(path)) {
            recentProjects.remove(path);
            throw new FileException(path, "no such directory");
        }
        opener.openFiles(List.of(path));
    }

    private void showOpenDialog() {
        new NativeFileChooser(workbench, "Open Project")
                .showOpenDialog()
                .ifPresent(path -> opener.openFiles(List.of(path)));
    }

    private void showCast() {
        if (castWindow == null) {
            castWindow = new CastWindow(workbench, getServices().index, opener);
        }
        castWindow.showWindow();
    }
}
