package inkstack.docs;

import inkstack.app.EditorApp;
import inkstack.editor.Editor;
import inkstack.ui.widgets.Workbench;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics2D;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;

/** The real editor window with default settings, on a temporary copy of the {@link TutorialProject}. */
final class ScreenshotWindow implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);
    /** The time that previews and thumbnails get to render, since not all report completion. */
    private static final Duration RENDER_DELAY = Duration.ofSeconds(4);

    /** Has a fixed name, because dialogs display it. */
    private final Path projectDirectory =
            Files.createDirectory(Path.of(System.getProperty("java.io.tmpdir"), "harbor"));

    /** Is in the build directory and not deleted, because a closed window may still write its preferences. */
    private final Path userDataDirectory =
            Files.createTempDirectory(Path.of("target").toAbsolutePath(), "user-data");

    private Workbench workbench;

    ScreenshotWindow() throws IOException {
        TutorialProject.writeFiles(projectDirectory);
    }

    Path resolvePath(String path) {
        return projectDirectory.resolve(path).normalize();
    }

    /** Opens the window with {@code paths}, which are relative to the project. {@code "."} opens the project. */
    void openFiles(int width, int height, String... paths) throws Exception {
        Files.writeString(
                userDataDirectory.resolve("preferences.properties"),
                "window.state=0\nwindow.width=%d\nwindow.height=%d\n".formatted(width, height));
        List<Path> files = Stream.of(paths).map(this::resolvePath).toList();
        EditorApp.configureToolkit();
        // Outside the window, the pointer causes no brush outline or tooltip.
        Dimension screenSize = Toolkit.getDefaultToolkit().getScreenSize();
        new Robot().mouseMove(screenSize.width - 1, screenSize.height - 1);
        workbench = queryOnEventThread(() -> EditorApp.openWindow(userDataDirectory, files));
        long documentCount = files.stream().filter(Files::isRegularFile).count();
        waitFor(
                "the documents",
                () -> Optional.of(workbench.getEditor().getOpenDocuments())
                        .filter(documents -> documents.size() == documentCount
                                && workbench.getReadyProperty().get()));
    }

    /** Runs the commands in order. The last may open a modal dialog. */
    void runCommands(String... commandIds) {
        for (String commandId : commandIds) {
            SwingUtilities.invokeLater(() -> workbench.getCommands().run(commandId));
            runOnEventThread(() -> {});
        }
    }

    void updateEditor(Consumer<Editor> action) {
        runOnEventThread(() -> action.accept(workbench.getEditor()));
    }

    /** Waits for a visible component, and passes it to {@code action} on the event thread. */
    <C extends Component> void updateComponent(Class<C> type, Predicate<C> filter, Consumer<C> action)
            throws Exception {
        C component = findComponent(type, filter);
        SwingUtilities.invokeLater(() -> action.accept(component));
    }

    void selectComboItem(String comboName, int index) throws Exception {
        updateComponent(
                JComboBox.class, combo -> comboName.equals(combo.getName()), combo -> combo.setSelectedIndex(index));
    }

    /** Waits until the preview has rendered a frame, after which its readout gives the screen size. */
    void waitForPreview() throws Exception {
        findComponent(
                JLabel.class,
                label -> "Preview readout".equals(label.getName())
                        && label.getText().contains("×"));
    }

    BufferedImage capturePanel(String title) throws Exception {
        return captureComponent(findComponent(JTabbedPane.class, tabs -> tabs.indexOfTab(title) >= 0));
    }

    BufferedImage captureWindow() throws Exception {
        return captureComponent(workbench.getWindow().getRootPane());
    }

    /** Captures the window that the main one owns, such as a dialog. */
    BufferedImage captureDialog() throws Exception {
        Window dialog = findComponent(Window.class, window -> window.getOwner() != null);
        return captureComponent(((RootPaneContainer) dialog).getRootPane());
    }

    private static BufferedImage captureComponent(Component component) throws InterruptedException {
        Thread.sleep(RENDER_DELAY);
        return queryOnEventThread(() -> {
            var image = new BufferedImage(component.getWidth(), component.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            component.paint(graphics);
            graphics.dispose();
            return image;
        });
    }

    private static <C extends Component> C findComponent(Class<C> type, Predicate<C> filter) throws Exception {
        return waitFor(
                "a " + type.getSimpleName(),
                () -> Arrays.stream(Window.getWindows())
                        .flatMap(ScreenshotWindow::listVisibleComponents)
                        .filter(type::isInstance)
                        .map(type::cast)
                        .filter(filter)
                        .findFirst());
    }

    private static Stream<Component> listVisibleComponents(Component root) {
        Stream<Component> children =
                root instanceof Container container ? Arrays.stream(container.getComponents()) : Stream.empty();
        return root.isShowing()
                ? Stream.concat(Stream.of(root), children.flatMap(ScreenshotWindow::listVisibleComponents))
                : Stream.empty();
    }

    /** Polls {@code query} on the event thread until it returns a value. */
    private static <T> T waitFor(String description, Supplier<Optional<T>> query) throws InterruptedException {
        for (long attempt = 0; attempt < TIMEOUT.dividedBy(POLL_INTERVAL); attempt++) {
            Optional<T> result = queryOnEventThread(query);
            if (result.isPresent()) {
                return result.get();
            }
            Thread.sleep(POLL_INTERVAL);
        }
        throw new IllegalStateException("Timeout of " + TIMEOUT + " while waiting for " + description);
    }

    private static void runOnEventThread(Runnable action) {
        CompletableFuture.runAsync(action, SwingUtilities::invokeLater).join();
    }

    private static <T> T queryOnEventThread(Supplier<T> query) {
        return CompletableFuture.supplyAsync(query, SwingUtilities::invokeLater).join();
    }

    @Override
    public void close() throws IOException {
        runOnEventThread(() -> Arrays.stream(Window.getWindows()).forEach(Window::dispose));
        try (Stream<Path> files = Files.walk(projectDirectory)) {
            for (Path file : files.toList().reversed()) {
                Files.deleteIfExists(file);
            }
        }
    }
}
