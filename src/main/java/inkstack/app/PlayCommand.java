package inkstack.app;

import inkstack.cli.CommandArguments;
import inkstack.cli.ViewCommand;
import inkstack.document.InvalidRequestException;
import inkstack.export.ExportPart;
import inkstack.export.RoleFileResolver;
import inkstack.parameter.Parameter;
import inkstack.scenegraph.SceneFile;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.SampleScenes;
import inkstack.ui.preview.PlayWindow;
import java.awt.GraphicsEnvironment;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import javax.swing.SwingUtilities;

/** The {@code play} command, which opens an interactive scene window. */
final class PlayCommand extends ViewCommand {
    private final Parameter<Path> fileArgument = arguments.addPositional(
            CommandArguments.createPath("FILE"), "0..1", "The sprite or scene to play. Default: a stand-in.", null);

    PlayCommand() {
        super("Walk through a scene in a window: WASD moves, the arrows orbit, Tab changes the view.");
    }

    @Override
    protected void run() {
        if (GraphicsEnvironment.isHeadless()) {
            throw new InvalidRequestException("play needs a display; without one, use render");
        }
        Path file = arguments.find(fileArgument).orElse(null);
        RoleFileResolver resolver =
                file == null ? new RoleFileResolver(Path.of("")) : RoleFileResolver.forDocument(file);
        String name;
        PreviewRequest request;
        if (file != null && SceneFile.isSceneFile(file)) {
            name = getSceneName(file);
            request = readSceneRequest(file, resolver);
        } else {
            ExportPart part = file == null
                    ? ExportPart.of("Inkstack", SampleScenes.loadSprite("common/sprout.aseprite"))
                    : readPart(file);
            name = part.getName();
            request = createRenderRequest(part.sprite(), resolver);
        }
        // Load the roles now, so that an unreadable file fails before the window opens.
        var _ = loadRoles(request, resolver);
        reportIdle();
        CompletableFuture<Boolean> windowClosed = new CompletableFuture<>();
        CompletableFuture.runAsync(
                        () -> PlayWindow.open(
                                name,
                                request,
                                nextRequest -> loadRoles(nextRequest, resolver),
                                () -> windowClosed.complete(true)),
                        SwingUtilities::invokeLater)
                .join();
        windowClosed.join();
    }
}
