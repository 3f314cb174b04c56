package inkstack.ui.project;

import com.formdev.flatlaf.util.UIScale;
import inkstack.document.Sprite;
import inkstack.editor.Document;
import inkstack.editor.Editor;
import inkstack.editor.ObservableProperty;
import inkstack.editor.project.CastScanner;
import inkstack.editor.project.ProjectEntry;
import inkstack.editor.project.ProjectIndex;
import inkstack.ui.files.FileOpener;
import inkstack.ui.widgets.BackgroundCache;
import inkstack.ui.widgets.Dialogs;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import inkstack.util.TextFormatting;
import java.awt.BorderLayout;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;

/** A modeless window that plays each character of the project in each of its variants, one character a row. */
final class CastWindow {
    private static final int CELL_WIDTH = 112;
    private static final int CELL_HEIGHT = 128;
    private static final int NAME_WIDTH = 150;
    private static final int CACHE_CAPACITY = 48;
    private static final int REPAINT_INTERVAL_MILLIS = 33;
    private static final String FIRST_TAG = "First tag";

    private final JDialog dialog;
    private final ProjectIndex index;
    private final CastScanner scanner;
    private final JList<CastScanner.Member> list = Widgets.withName(new JList<>(), "Characters");
    private final JComboBox<String> tagBox = Widgets.withName(new JComboBox<>(), "Animation");
    private final JLabel summaryLabel = Widgets.createMutedLabel("Reading the sprites…");
    private final ObservableProperty<String> query = new ObservableProperty<>("");
    private final BackgroundCache<List<ProjectThumbnails.Clip>> clips;
    private final Timer repaintTimer = new Timer(REPAINT_INTERVAL_MILLIS, _ -> list.repaint());
    private List<CastScanner.Member> members = List.of();
    private List<String> tagNames = List.of();

    CastWindow(Workbench workbench, ProjectIndex index, FileOpener opener) {
        this.index = index;
        Editor editor = workbench.getEditor();
        scanner = new CastScanner(editor, index);
        clips = new BackgroundCache<>(editor, CACHE_CAPACITY, list::repaint);
        RowPanel row = new RowPanel();
        list.setCellRenderer((_, member, _, _, _) -> row.setMember(member));
        list.setFixedCellHeight(UIScale.scale(CELL_HEIGHT));
        Listeners.onDoubleClick(list, () -> {
            if (!list.isSelectionEmpty()) {
                opener.openFiles(List.of(list.getSelectedValue().entry().file()));
            }
        });
        JPanel toolBar = new JPanel(new MigLayout("insets 6, fillx", "[200!, fill]12[][160!, fill]12[grow]"));
        toolBar.add(Widgets.createSearchField("Search cast", "Search", query));
        toolBar.add(new JLabel("Animation"));
        toolBar.add(tagBox);
        toolBar.add(summaryLabel, "wmin 0");
        dialog = new JDialog(workbench.getWindow(), "Cast");
        dialog.setName("Cast");
        dialog.add(toolBar, BorderLayout.NORTH);
        dialog.add(Widgets.createScrollPane(list));
        dialog.setSize(UIScale.scale(860), UIScale.scale(600));
        dialog.setLocationRelativeTo(workbench.getWindow());
        dialog.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentHidden(ComponentEvent event) {
                repaintTimer.stop();
            }
        });
        Dialogs.bindEscape(dialog, () -> dialog.setVisible(false));
        query.onChange(this::updateRows);
        index.getEntries().onChange(this::scanIfVisible);
        editor.watchValue(
                () -> editor.getDocuments().stream().map(Document::getRevision).toList(), _ -> scanIfVisible());
        editor.getProjectDirectory().onChange(() -> dialog.setVisible(false));
        workbench.onClosed(repaintTimer::stop);
    }

    void showWindow() {
        dialog.setVisible(true);
        repaintTimer.start();
        scanIfVisible();
    }

    private void scanIfVisible() {
        if (dialog.isVisible()) {
            scanner.findMembers(newMembers -> {
                members = newMembers;
                updateTagNames();
                updateRows();
            });
        }
    }

    private void updateTagNames() {
        List<String> newTagNames = Stream.concat(
                        Stream.of(FIRST_TAG),
                        members.stream()
                                .flatMap(member -> member.tagNames().stream())
                                .sorted())
                .distinct()
                .toList();
        if (!newTagNames.equals(tagNames)) {
            tagNames = newTagNames;
            Object selectedName = tagBox.getSelectedItem();
            tagBox.setModel(new DefaultComboBoxModel<>(tagNames.toArray(String[]::new)));
            tagBox.setSelectedIndex(Math.max(0, tagNames.indexOf(String.valueOf(selectedName))));
        }
    }

    private void updateRows() {
        Predicate<ProjectEntry> filter = ProjectEntry.createFilter(query.get());
        List<CastScanner.Member> rows =
                members.stream().filter(member -> filter.test(member.entry())).toList();
        int maxVariantCount =
                rows.stream().mapToInt(CastScanner.Member::variantCount).max().orElse(0);
        list.setFixedCellWidth(UIScale.scale(NAME_WIDTH + (maxVariantCount + 1) * CELL_WIDTH));
        list.setListData(rows.toArray(CastScanner.Member[]::new));
        summaryLabel.setText(
                members.isEmpty()
                        ? "No sprite has variants or several frames."
                        : TextFormatting.formatCount(rows.size(), "character"));
    }

    /** Paints the name and the clips of one character. */
    private final class RowPanel extends JLabel {
        private static final long serialVersionUID = 1;

        private final ThumbnailCell cell = new ThumbnailCell();
        private transient List<ProjectThumbnails.Clip> rowClips = List.of();

        RowPanel setMember(CastScanner.Member member) {
            ProjectEntry entry = member.entry();
            String tagName = String.valueOf(tagBox.getSelectedItem());
            rowClips = clips.getResult(entry.file(), List.of(index.getVersion(entry), tagName), () -> {
                        Supplier<Sprite> loader = index.createSpriteLoader(entry);
                        return () -> ProjectThumbnails.renderClips(loader.get(), tagName);
                    })
                    .map(BackgroundCache.Result::value)
                    .orElse(List.of());
            setText(entry.getName());
            setToolTipText(entry.relativePath());
            setForeground(Theme.getTextColor());
            setBorder(BorderFactory.createEmptyBorder(
                    0, UIScale.scale(10), 0, list.getWidth() - UIScale.scale(NAME_WIDTH - 4)));
            return this;
        }

        @Override
        protected void paintComponent(Graphics g) {
            super.paintComponent(g);
            long timeMillis = System.currentTimeMillis();
            cell.setSize(UIScale.scale(CELL_WIDTH), getHeight());
            int x = UIScale.scale(NAME_WIDTH);
            for (ProjectThumbnails.Clip clip : rowClips) {
                Graphics cellGraphics = g.create(x, 0, cell.getWidth(), cell.getHeight());
                cell.setContent(clip.variantName(), clip.getImage(timeMillis), false, false)
                        .paint(cellGraphics);
                cellGraphics.dispose();
                x += cell.getWidth();
            }
        }
    }
}
