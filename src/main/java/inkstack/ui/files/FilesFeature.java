package inkstack.ui.files;

import com.formdev.flatlaf.util.SystemInfo;
import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Command;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.MenuPosition;
import inkstack.editor.Signal;
import inkstack.editor.UserPreferences;
import inkstack.editor.files.BackupService;
import inkstack.editor.files.DocumentSource;
import inkstack.editor.files.RecentFiles;
import inkstack.io.core.TemporaryFiles;
import inkstack.ui.widgets.Workbench;
import java.awt.Desktop;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Timer;

/** Installs the File menu's commands, and starts backups, crash recovery and error reporting. */
public final class FilesFeature {
    private static final MenuPosition NEW_GROUP = MenuPosition.Menu.FILE.getGroupPosition(10);
    private static final MenuPosition OPEN_GROUP = MenuPosition.Menu.FILE.getGroupPosition(11);
    private static final MenuPosition RECENT_SUBMENU = MenuPosition.Menu.FILE.getSubmenuPosition(11, "Open Recent");
    private static final MenuPosition SAVE_GROUP = MenuPosition.Menu.FILE.getGroupPosition(20);

    private static final Duration PREFERENCES_TIMEOUT = Duration.ofSeconds(10);

    private FilesFeature() {}

    /** Installs the feature and opens {@code files}. Returns the opener, for use by other features. */
    public static FileOpener install(Workbench workbench, List<Path> files) {
        Editor editor = workbench.getEditor();
        RecentFiles recentFiles = new RecentFiles(editor.getPreferences());
        BackupService backupService = new BackupService(editor, BackupService.DELAY);
        FileOpener opener = new FileOpener(workbench, recentFiles);
        ExternalChangeMonitor changeMonitor = new ExternalChangeMonitor(workbench);
        FileSaver saver = new FileSaver(workbench, changeMonitor, recentFiles);
        FileCloser closer = new FileCloser(workbench, saver, backupService);
        ImportTransferHandler transferHandler = new ImportTransferHandler(editor, opener);

        editor.getCommands()
                .add(
                        Command.of("file.new", "New…", () -> NewSpriteDialog.showDialog(workbench))
                                .setShortcuts("ctrl N")
                                .setMenuPosition(NEW_GROUP)
                                .allowWithoutDocument(),
                        Command.of("file.new-from-clipboard", "New from Clipboard", transferHandler::openClipboard)
                                .setShortcuts("ctrl alt N")
                                .setMenuPosition(NEW_GROUP)
                                .allowWithoutDocument(),
                        Command.of("file.open", "Open…", opener::showOpenDialog)
                                .setShortcuts("ctrl O")
                                .setMenuPosition(OPEN_GROUP)
                                .allowWithoutDocument(),
                        Command.of(
                                        "file.reopen",
                                        "Reopen Closed File",
                                        () -> opener.openFiles(
                                                List.of(closer.getClosedFiles().pop())))
                                .setShortcuts("ctrl shift T")
                                .setEnabledCondition(
                                        () -> !closer.getClosedFiles().isEmpty())
                                .setMenuPosition(RECENT_SUBMENU)
                                .allowWithoutDocument(),
                        Command.of(
                                        "file.recover",
                                        "Recover Unsaved Work…",
                                        () -> RecoveryDialog.showIfBackupsExist(
                                                workbench,
                                                backupService,
                                                opener,
                                                () -> editor.getStatus().showMessage("There is nothing to recover")))
                                .setMenuPosition(OPEN_GROUP)
                                .allowWithoutDocument(),
                        Command.of("file.save", "Save", () -> saver.saveDocument(editor.getActiveDocument(), () -> {}))
                                .setShortcuts("ctrl S")
                                .allowAnyDocument()
                                .setMenuPosition(SAVE_GROUP),
                        Command.of("file.save-as", "Save As…", () -> saver.saveAs(editor.getActiveDocument(), () -> {}))
                                .setShortcuts("ctrl shift S")
                                .allowAnyDocument()
                                .setMenuPosition(SAVE_GROUP),
                        Command.of("file.save-all", "Save All", saver::saveAll)
                                .setShortcuts("ctrl alt S")
                                .setEnabledCondition(
                                        () -> editor.getOpenDocuments().stream().anyMatch(Document::isModified))
                                .allowAnyDocument()
                                .setMenuPosition(SAVE_GROUP),
                        Command.of(
                                        "file.reload",
                                        "Reload from Disk",
                                        () -> changeMonitor.reloadDocument(editor.getActiveDocument()))
                                .setEnabledCondition(() -> DocumentSource.of(editor.getActiveDocument())
                                        .filter(source -> !source.converted())
                                        .isPresent())
                                .allowAnyDocument()
                                .setMenuPosition(SAVE_GROUP),
                        Command.of(
                                        "file.close",
                                        "Close",
                                        () -> closer.closeDocuments(List.of(editor.getActiveDocument())))
                                .setShortcuts("ctrl W")
                                .allowAnyDocument()
                                .setMenuPosition(SAVE_GROUP),
                        Command.of(
                                        "file.close-all",
                                        "Close All",
                                        () -> closer.closeDocuments(editor.getOpenDocuments()))
                                .setShortcuts("ctrl shift W")
                                .allowAnyDocument()
                                .setMenuPosition(SAVE_GROUP),
                        Command.of("file.quit", "Quit", closer::quit)
                                .setShortcuts("ctrl Q")
                                .setMenuPosition(MenuPosition.Menu.FILE.getGroupPosition(90))
                                .allowWithoutDocument());
        editor.getCommands().addDynamicGroup(RECENT_SUBMENU, () -> createRecentFileCommands(recentFiles, opener));

        ColorModeCommands.register(editor);

        workbench.getWindow().setTransferHandler(transferHandler);
        ErrorReporter.install(workbench, backupService, saver::saveAll);
        workbench.onShown(() -> RecoveryDialog.showIfBackupsExist(workbench, backupService, opener, () -> {}));
        workbench.onClosed(backupService::close);
        installPreferencesAutosave(workbench);
        Thread shutdownHook = new Thread(
                () -> {
                    backupService.flushPending();
                    TemporaryFiles.deleteAllAtExit();
                },
                "Backup flush");
        Runtime.getRuntime().addShutdownHook(shutdownHook);
        workbench.onClosed(() -> Runtime.getRuntime().removeShutdownHook(shutdownHook));
        if (SystemInfo.isMacOS) {
            installMacOsHandlers(opener, closer);
        }
        opener.openFilesOrSequences(files);
        return opener;
    }

    /** Saves changed preferences as soon as a backup is written, so that they too survive a crash. */
    private static void installPreferencesAutosave(Workbench workbench) {
        UserPreferences preferences = workbench.getEditor().getPreferences();
        BackgroundExecutor executor =
                new BackgroundExecutor("Preferences", workbench.getEditor().getEventThread());
        // A failure is reported when the window loses the focus and saves them again.
        Timer timer =
                new Timer((int) BackupService.DELAY.toMillis(), _ -> executor.execute(preferences::save, _ -> {}));
        timer.setRepeats(false);
        Signal.Subscription subscription = preferences.onChange(timer::start);
        workbench.onClosed(() -> {
            subscription.cancel();
            timer.stop();
            executor.awaitSubmittedJobs(PREFERENCES_TIMEOUT);
        });
    }

    private static List<Command> createRecentFileCommands(RecentFiles recentFiles, FileOpener opener) {
        List<Command> commands = new ArrayList<>();
        for (Path file : recentFiles.getFiles()) {
            commands.add(Command.of(
                            "file.recent." + commands.size(),
                            file.getFileName() + "  –  " + file.getParent(),
                            () -> opener.openFiles(List.of(file)))
                    .allowWithoutDocument());
        }
        commands.add(Command.of("file.clear-recent", "Clear Recent Files", recentFiles::clear)
                .setEnabledCondition(() -> !recentFiles.getFiles().isEmpty())
                .allowWithoutDocument());
        return commands;
    }

    /** On macOS, Cmd+Q and a double-click in the Finder arrive as desktop events, not as key events or arguments. */
    private static void installMacOsHandlers(FileOpener opener, FileCloser closer) {
        Desktop.getDesktop()
                .setOpenFileHandler(event -> opener.openFilesOrSequences(
                        event.getFiles().stream().map(File::toPath).toList()));
        Desktop.getDesktop().setQuitHandler((_, response) -> {
            response.cancelQuit();
            closer.quit();
        });
    }
}
