package inkstack.cli;

import inkstack.document.InvalidRequestException;
import inkstack.export.preset.AtlasInputCache;
import inkstack.export.preset.DocumentWatcher;
import inkstack.export.preset.PresetBuild;
import inkstack.export.preset.ProjectFile;
import inkstack.io.UserDataDirectory;
import inkstack.parameter.Parameter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** {@code inkstack build}: runs the exports of documents and project files, optionally watching for changes. */
final class BuildCommand extends Subcommand {
    private final Parameter<Path> roots = arguments.addPositional(
            CommandArguments.createPath("FILE|DIR"),
            "0..*",
            "Documents and inkstack.json files, or directories to search for them. Default: the working directory, if it has an inkstack.json.",
            null);
    private final Parameter<Boolean> watch =
            arguments.addFlag("watch", "Keep running, and export again on each change.");
    private final Parameter<Boolean> force = arguments.addFlag("force", "Export unchanged documents too.");
    private final Parameter<Boolean> trust =
            arguments.addFlag("trust", "Let presets write outside their project directory.");
    private final OutputOptions outputOptions = new OutputOptions(this);
    private final Parameter<Path> stateDirectory = arguments.addOption(
            CommandArguments.createPath("state"),
            "DIR",
            "Store the build cache here instead of in the user data directory.");

    private final LinkOption link = new LinkOption(arguments);
    private final AtlasInputCache inputCache = new AtlasInputCache();

    BuildCommand() {
        super("Run the exports of each document and inkstack.json, skipping what has not changed.");
    }

    @Override
    protected void run() {
        Path userDataDirectory = arguments.find(stateDirectory).orElseGet(UserDataDirectory::getPath);
        DocumentWatcher watcher = new DocumentWatcher(listRoots(), arguments.get(watch));
        if (arguments.get(watch)) {
            watchAndBuild(watcher, userDataDirectory);
        } else {
            printSummary(runBuild(watcher, userDataDirectory, arguments.get(force)));
        }
    }

    private List<Path> listRoots() {
        if (arguments.has(roots)) {
            return arguments.getAll(roots);
        }
        if (!Files.isRegularFile(Path.of(ProjectFile.FILE_NAME))) {
            throw new InvalidRequestException(
                    "the working directory has no inkstack.json; expected a FILE or DIR to build");
        }
        return List.of(Path.of("."));
    }

    private void watchAndBuild(DocumentWatcher watcher, Path userDataDirectory) {
        printMessage("Watching for changes. Press Ctrl+C to stop.");
        try {
            for (boolean isFirstBuild = true; ; isFirstBuild = false) {
                try {
                    runBuild(watcher, userDataDirectory, arguments.get(force) && isFirstBuild);
                } catch (InvalidRequestException exception) {
                    printMessage("inkstack: " + formatError(exception));
                }
                reportIdle();
                watcher.awaitChange();
            }
        } catch (InterruptedException exception) {
            Thread.currentThread().interrupt();
        }
    }

    private List<PresetBuild.Result> runBuild(DocumentWatcher watcher, Path userDataDirectory, boolean rebuildAll) {
        // An earlier run under --watch may have ended before its losses were checked.
        resetLossCount();
        try (PresetBuild build = new PresetBuild(
                userDataDirectory,
                rebuildAll,
                arguments.get(trust),
                outputOptions.allowsOverwrite(),
                outputOptions.isStrict())) {
            build.setStatusListener(this::reportDetail);
            if (arguments.get(watch)) {
                build.setInputCache(inputCache);
            }
            build.setLink(link.getAbsoluteValue());
            link.listFiles().forEach(watcher::watchDependency);
            forEachFile(watcher.listDocuments(), document -> addDocument(build, document));
            outputOptions.requireLosslessIfStrict();
            List<PresetBuild.Result> results = build.commit(this::printMessage);
            results.forEach(result -> result.sources().forEach(watcher::watchDependency));
            results.stream()
                    .filter(result -> !result.skipped())
                    .flatMap(result -> result.outputs().stream())
                    .forEach(getOut()::println);
            getOut().flush();
            return results;
        }
    }

    private void addDocument(PresetBuild build, Path document) {
        if (ProjectFile.isProjectFile(document)) {
            build.addProject(document, _ -> true, createWarningSink(document), error -> reportError(document, error));
        } else {
            build.add(document, createWarningSink(document));
        }
    }

    private void printSummary(List<PresetBuild.Result> results) {
        Map<Boolean, Long> countBySkipped = results.stream()
                .filter(result -> !result.outputs().isEmpty())
                .collect(Collectors.partitioningBy(PresetBuild.Result::skipped, Collectors.counting()));
        long withoutPresetsCount =
                results.stream().filter(result -> result.outputs().isEmpty()).count();
        printMessage(countBySkipped.get(false) + " built, " + countBySkipped.get(true) + " unchanged"
                + (withoutPresetsCount == 0 ? "" : ", " + withoutPresetsCount + " with no presets"));
    }
}
