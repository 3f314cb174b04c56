package inkstack.ui.project;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Sprite;
import inkstack.editor.Command;
import inkstack.editor.CommandRegistry;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.project.ProjectEntry;
import inkstack.editor.project.ProjectIndex;
import inkstack.ui.files.FileOpener;
import inkstack.ui.widgets.BackgroundCache;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.DragSupport;
import inkstack.ui.widgets.KeyInterceptor;
import inkstack.ui.widgets.ShortcutKeys;
import inkstack.ui.widgets.Widgets;
import inkstack.util.TextFormatting;
import java.awt.BorderLayout;
import java.awt.datatransfer.Transferable;
import java.awt.event.ActionEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.AbstractAction;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenuItem;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import net.miginfocom.swing.MigLayout;

/** The searchable thumbnails of the project's sprites, scenes and palettes. */
final class ProjectPanel {
    private static final int CACHE_CAPACITY = 1500;
    private static final int CAPTION_HEIGHT = 16;

    private final Editor editor;
    private final ProjectIndex index;
    private final FileOpener opener;
    private final MoveDialogs moveDialogs;
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JList<ProjectEntry> list = Widgets.withName(new FileList(), "Project files");
    private final JLabel summaryLabel = Widgets.withName(Widgets.createMutedLabel(" "), "Project summary");
    private final ObservableProperty<String> query = new ObservableProperty<>("");
    private final BackgroundCache<BufferedImage> thumbnails;

    /** {@code cellSize} is the width of a thumbnail's cell, before UI scaling. Each of {@code commandIds} gets a labeled button. */
    ProjectPanel(
            Editor editor,
            ProjectIndex index,
            FileOpener opener,
            MoveDialogs moveDialogs,
            int cellSize,
            List<String> commandIds) {
        this.editor = editor;
        this.index = index;
        this.opener = opener;
        this.moveDialogs = moveDialogs;
        thumbnails = new BackgroundCache<>(editor, CACHE_CAPACITY, list::repaint);
        configureList(cellSize);
        JScrollPane scrollPane = Widgets.createScrollPane(list);
        summaryLabel.setBorder(BorderFactory.createEmptyBorder(2, 6, 2, 6));
        panel.add(createToolBar(commandIds), BorderLayout.NORTH);
        panel.add(scrollPane);
        panel.add(summaryLabel, BorderLayout.SOUTH);
        editor.getProjectDirectory().onChange(() -> query.set(""));
        query.onChange(this::updateEntries);
        index.getLoadingProperty().onChange(this::updateSummary);
        index.getEntries().bind(_ -> updateEntries());
        editor.watchValue(
                () -> editor.getDocuments().stream().map(Document::getRevision).toList(), _ -> list.repaint());
    }

    JComponent getComponent() {
        return panel;
    }

    private JComponent createToolBar(List<String> commandIds) {
        JPanel toolBar = new JPanel(new MigLayout("insets 4, gap 2, fillx", "[grow, fill, 60::][][][]"));

        toolBar.add(Widgets.createSearchField("Search project", "Search", query), "wmin 0");
        for (String commandId : commandIds) {
            Command command = editor.getCommands().get(commandId);
            toolBar.add(
                    Widgets.createButton(
                            command.getLabel(), () -> editor.getCommands().run(command)),
                    "gapleft 4");
        }
        toolBar.add(Widgets.createCommandButton(editor, "project.cast"));
        toolBar.add(ChoiceWidgets.createMenuButton("more", "Project menu", this::createMenu));
        return toolBar;
    }

    private void configureList(int cellSize) {
        ThumbnailCell cell = new ThumbnailCell();
        list.setCellRenderer((_, entry, _, selected, _) -> {
            Optional<BackgroundCache.Result<BufferedImage>> result =
                    thumbnails.getResult(entry.file(), index.getVersion(entry), () -> createLoader(entry));
            Optional<String> errorMessage = result.map(BackgroundCache.Result::errorMessage);
            cell.setToolTipText(entry.relativePath()
                    + errorMessage.map(message -> ": " + message).orElse(""));
            return cell.setContent(
                    entry.getName(),
                    result.map(BackgroundCache.Result::value).orElse(null),
                    selected,
                    errorMessage.isPresent());
        });
        list.setLayoutOrientation(JList.HORIZONTAL_WRAP);
        list.setVisibleRowCount(0);
        list.setFixedCellWidth(UIScale.scale(cellSize));
        list.setFixedCellHeight(UIScale.scale(cellSize + CAPTION_HEIGHT));
        list.addListSelectionListener(_ -> updateSummary());
        list.setDragEnabled(true);
        list.setTransferHandler(new FileTransferHandler());
        list.getActionMap().put("open", new AbstractAction() {
            @Override
            public void actionPerformed(ActionEvent event) {
                opener.openFiles(getSelectedFiles());
            }
        });
        list.getInputMap().put(KeyStroke.getKeyStroke("ENTER"), "open");
        list.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                showMenuIfTriggered(event);
            }

            @Override
            public void mouseReleased(MouseEvent event) {
                showMenuIfTriggered(event);
            }

            @Override
            public void mouseClicked(MouseEvent event) {
                if (SwingUtilities.isLeftMouseButton(event) && event.getClickCount() == 2 && findIndex(event) >= 0) {
                    opener.openFiles(getSelectedFiles());
                }
            }
        });
    }

    private Supplier<BufferedImage> createLoader(ProjectEntry entry) {
        return switch (entry.kind()) {
            case SCENE -> () -> ProjectThumbnails.renderScene(entry.file());
            case PALETTE -> () -> ProjectThumbnails.renderPalette(entry.file());
            case SPRITE -> {
                Supplier<Sprite> spriteLoader = index.createSpriteLoader(entry);
                yield () -> ProjectThumbnails.renderSprite(spriteLoader.get());
            }
        };
    }

    /** Returns the index of the cell under the pointer, or -1. */
    private int findIndex(MouseEvent event) {
        int nearestIndex = list.locationToIndex(event.getPoint());
        return nearestIndex >= 0
                        && list.getCellBounds(nearestIndex, nearestIndex).contains(event.getPoint())
                ? nearestIndex
                : -1;
    }

    private void showMenuIfTriggered(MouseEvent event) {
        if (event.isPopupTrigger()) {
            int cellIndex = findIndex(event);
            if (cellIndex >= 0 && !list.isSelectedIndex(cellIndex)) {
                list.setSelectedIndex(cellIndex);
            }
            list.requestFocusInWindow();
            createMenu().show(list, event.getX(), event.getY());
        }
    }

    private JPopupMenu createMenu() {
        List<ProjectEntry> selection = list.getSelectedValuesList();
        boolean isSingle = selection.size() == 1;
        JPopupMenu menu = new JPopupMenu();
        addMenuItem(menu, "Open", !selection.isEmpty(), () -> opener.openFiles(getSelectedFiles()));
        addMenuItem(menu, "Rename…", isSingle, () -> moveDialogs.renameFile(selection.getFirst()));
        addMenuItem(menu, "Move To…", !selection.isEmpty(), () -> moveDialogs.moveFiles(selection));
        addMenuItem(
                menu,
                "Rename Directory…",
                isSingle && selection.getFirst().relativePath().contains("/"),
                () -> moveDialogs.renameDirectory(selection.getFirst()));
        for (List<String> group : List.of(
                List.of("project.undo-move", "project.redo-move"),
                List.of("project.cast", "project.exports", "project.build"),
                List.of("project.close"))) {
            menu.addSeparator();
            CommandRegistry commands = editor.getCommands();
            for (String commandId : group) {
                Command command = commands.get(commandId);
                addMenuItem(menu, command.getLabel(), commands.isEnabled(command), () -> commands.run(command));
            }
        }
        return menu;
    }

    private void addMenuItem(JPopupMenu menu, String label, boolean enabled, Runnable action) {
        JMenuItem item = Widgets.withName(menu.add(label), label);
        item.setEnabled(enabled);
        item.addActionListener(_ -> editor.getStatus().runReportingErrors(action));
    }

    private List<Path> getSelectedFiles() {
        return list.getSelectedValuesList().stream().map(ProjectEntry::file).toList();
    }

    private void updateEntries() {
        Set<Path> selectedFiles = Set.copyOf(getSelectedFiles());
        ProjectEntry[] entries = index.getEntries().get().stream()
                .filter(ProjectEntry.createFilter(query.get()))
                .toArray(ProjectEntry[]::new);
        list.setListData(entries);
        list.setSelectedIndices(IntStream.range(0, entries.length)
                .filter(entryIndex -> selectedFiles.contains(entries[entryIndex].file()))
                .toArray());
        updateSummary();
    }

    private void updateSummary() {
        int visibleCount = list.getModel().getSize();
        int totalCount = index.getEntries().get().size();
        String projectName = editor.getProjectDirectory()
                .get()
                .map(Path::getFileName)
                .map(Path::toString)
                .orElse("");
        if (!list.isSelectionEmpty()
                && list.getMinSelectionIndex() == list.getMaxSelectionIndex()
                && list.getSelectedValue() != null) {
            summaryLabel.setText(list.getSelectedValue().relativePath());
        } else if (index.getLoadingProperty().get()) {
            summaryLabel.setText("Reading " + projectName + "…");
        } else {
            summaryLabel.setText(projectName + ": " + (visibleCount == totalCount ? "" : visibleCount + " of ")
                    + TextFormatting.formatCount(totalCount, "file"));
        }
    }

    /** Applies the shortcuts of Undo and Redo to moves, while a move is the latest change. */
    private final class FileList extends JList<ProjectEntry> implements KeyInterceptor {
        private static final long serialVersionUID = 1;

        @Override
        public boolean handleKey(KeyEvent event) {
            return moveDialogs.moveService().isMoveLatestChange()
                    && (redirectShortcut(event, "edit.undo", "project.undo-move")
                            || redirectShortcut(event, "edit.redo", "project.redo-move"));
        }

        /** Runs {@code targetId}, if it is enabled and {@code event} is a shortcut of {@code sourceId}, and returns whether it ran. */
        private boolean redirectShortcut(KeyEvent event, String sourceId, String targetId) {
            CommandRegistry commands = editor.getCommands();
            boolean isRedirected = commands.isEnabled(commands.get(targetId))
                    && ShortcutKeys.isShortcut(commands, commands.get(sourceId), KeyStroke.getKeyStrokeForEvent(event));
            if (isRedirected) {
                commands.run(targetId);
            }
            return isRedirected;
        }
    }

    /** Offers the selected files for copying only, so that no drop target deletes them. */
    private final class FileTransferHandler extends TransferHandler {
        private static final long serialVersionUID = 1;

        @Override
        public int getSourceActions(JComponent source) {
            return COPY;
        }

        @Override
        protected Transferable createTransferable(JComponent source) {
            return DragSupport.createFileTransferable(getSelectedFiles());
        }
    }
}
