package inkstack.ui.script;

import inkstack.editor.BackgroundExecutor;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.extensions.Extension;
import inkstack.editor.extensions.ExtensionLibrary;
import inkstack.io.core.FileException;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.NativeFileChooser;
import inkstack.ui.widgets.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The installed extensions. Confined to the event thread; files are read and written in the background. */
final class ExtensionManager {
    private final Workbench workbench;
    private final Editor editor;
    private final ScriptLauncher launcher;
    private final ExtensionLibrary library;
    private final ObservableProperty<List<ExtensionPlugin>> plugins = new ObservableProperty<>(List.of());

    ExtensionManager(Workbench workbench, ScriptLauncher launcher) {
        this.workbench = workbench;
        this.launcher = launcher;
        editor = workbench.getEditor();
        library = new ExtensionLibrary(editor.getUserDataDirectory());
    }

    ObservableProperty<List<ExtensionPlugin>> getPlugins() {
        return plugins;
    }

    /** Lists the extensions, and starts those that the user has set to start with the editor. */
    void loadExtensions() {
        new BackgroundExecutor("Extension scan", editor.getEventThread())
                .submit(
                        () -> library.listExtensions(
                                message -> launcher.getOutput().appendWarning(message + "\n")),
                        extensions -> extensions.stream()
                                .filter(extension -> findPlugin(extension).isEmpty())
                                .map(this::addPlugin)
                                .filter(ExtensionPlugin::startsWithEditor)
                                .forEach(ExtensionPlugin::start));
    }

    private Optional<ExtensionPlugin> findPlugin(Extension extension) {
        return plugins.get().stream()
                .filter(plugin -> plugin.getExtension().directory().equals(extension.directory()))
                .findFirst();
    }

    private ExtensionPlugin addPlugin(Extension extension) {
        ExtensionPlugin plugin = new ExtensionPlugin(workbench, launcher, extension);
        plugins.update(list -> Stream.concat(list.stream(), Stream.of(plugin)).toList());
        return plugin;
    }

    void promptForInstall() {
        new NativeFileChooser(
                        workbench, "Install Extension", "Extensions", List.of(ExtensionLibrary.FILE_EXTENSION, "zip"))
                .showOpenDialog()
                .ifPresent(file -> editor.getTasks()
                        .submitJob(
                                "Reading " + file.getFileName(), _ -> library.readArchive(file), this::confirmInstall));
    }

    private void confirmInstall(ExtensionLibrary.Archive archive) {
        Extension extension = archive.extension();
        if (extension.scriptFiles().isEmpty() && extension.paletteFiles().isEmpty()) {
            editor.getStatus()
                    .showError(
                            "“" + extension.displayName() + "” was not installed: it has no scripts and no palettes.");
            return;
        }
        Optional<ExtensionPlugin> previous = findPlugin(extension);
        String message = extension.displayName() + " " + extension.version() + "\n\n" + describeExtension(extension)
                + previous.map(plugin -> "\nIt replaces the installed version "
                                + plugin.getExtension().version() + ".")
                        .orElse("")
                + (extension.scriptFiles().isEmpty()
                        ? ""
                        : "\n\nInstalling runs its scripts. They can edit your sprites and the open project's files.");
        if (Dialogs.showConfirmDialog(
                workbench.getWindow(), "Install Extension", Dialogs.createMessage(message), "Install")) {
            Runnable install = () -> installArchive(archive);
            previous.ifPresentOrElse(plugin -> unloadPlugin(plugin, install), install);
        }
    }

    static String describeExtension(Extension extension) {
        return (extension.description().isEmpty() ? "" : extension.description() + "\n")
                + "Scripts: " + extension.scriptFiles().size() + ". Palettes: "
                + extension.paletteFiles().size() + "."
                + (extension.unsupportedKinds().isEmpty()
                        ? ""
                        : " Not supported: " + String.join(", ", extension.unsupportedKinds()) + ".");
    }

    private void installArchive(ExtensionLibrary.Archive archive) {
        Extension extension = archive.extension();
        changeLibrary("Installing " + extension.displayName(), () -> library.installArchive(archive), () -> {
            ExtensionPlugin plugin = findPlugin(extension).orElseGet(() -> addPlugin(extension));
            if (!extension.scriptFiles().isEmpty()) {
                plugin.start();
            }
            editor.getStatus().showMessage("Installed " + extension.displayName());
        });
    }

    void removePlugin(ExtensionPlugin plugin) {
        Extension extension = plugin.getExtension();
        unloadPlugin(
                plugin,
                () -> changeLibrary(
                        "Removing " + extension.displayName(),
                        () -> library.removeExtension(extension),
                        plugin::deleteSettings));
    }

    /** If {@code change} fails, whatever is still installed is listed again. */
    private void changeLibrary(String label, Runnable change, Runnable successHandler) {
        editor.getTasks()
                .submitJob(
                        label,
                        _ -> {
                            try {
                                change.run();
                                return true;
                            } catch (FileException failure) {
                                editor.getEventThread().execute(this::loadExtensions);
                                throw failure;
                            }
                        },
                        _ -> successHandler.run());
    }

    private void unloadPlugin(ExtensionPlugin plugin, Runnable completion) {
        plugins.update(
                list -> list.stream().filter(other -> !other.equals(plugin)).toList());
        plugin.exit(completion);
    }

    void exitPlugins() {
        plugins.get().forEach(plugin -> plugin.exit(() -> {}));
    }
}
