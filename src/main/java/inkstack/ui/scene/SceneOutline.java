package inkstack.ui.scene;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import inkstack.editor.CommandRegistry;
import inkstack.editor.DocumentLocal;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneDocument;
import inkstack.editor.SceneSnapshot;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.ui.widgets.ChoiceWidgets;
import inkstack.ui.widgets.CommandMenus;
import inkstack.ui.widgets.Icons;
import inkstack.ui.widgets.Theme;
import inkstack.ui.widgets.Widgets;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableCellRenderer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** The panel that lists the nodes of the active scene, and selects, renames and hides them. */
final class SceneOutline {
    private static final int INDENT = 20;

    /** What the rows were last built from. */
    private record RowInputs(
            SceneDocument document, List<SceneNode> nodes, String filterText, Set<String> collapsedGroups) {}

    private final SceneWorkspace workspace;
    private final OutlineModel model = new OutlineModel(this::renameNode);
    private final JTable table = Widgets.withName(new JTable(model), "Outline");
    private final ObservableProperty<String> filterText = new ObservableProperty<>("");
    private final DocumentLocal<Set<String>> collapsedGroups = new DocumentLocal<>(Set::of);
    private final JPanel panel =
            new JPanel(new MigLayout("insets 4 0 0 0, gap 2 4, fill", "4[grow, fill][][]4", "[][grow, fill]"));
    private @Nullable RowInputs rowInputs;
    private Set<Integer> displayedSelection = Set.of();
    private boolean synchronizing;

    SceneOutline(SceneWorkspace workspace) {
        this.workspace = workspace;
        configureTable();
        JTextField filterField = Widgets.createSearchField("Filter nodes", "Filter", filterText);
        CommandRegistry commands = workspace.getEditor().getCommands();
        panel.add(filterField, "wmin 0");
        panel.add(ChoiceWidgets.createMenuButton(
                "plus",
                "Add a node",
                () -> CommandMenus.createPopupMenu(
                        commands,
                        Arrays.stream(NodeType.values())
                                .map(SceneCommands::getAddCommandId)
                                .toArray(String[]::new))));
        panel.add(Widgets.createCommandButton(workspace.getEditor(), "scene.delete"), "wrap");
        panel.add(Widgets.createScrollPane(table), "span, grow, pad 0 -4 0 4, wmin 0, hmin 0");
        filterText.onChange(() -> workspace.getActiveView().ifPresent(this::synchronize));
        workspace.watchActiveView(this::synchronize);
        workspace.getEditor().onDocumentClosed(document -> {
            if (rowInputs != null && rowInputs.document().equals(document)) {
                rowInputs = null;
                model.setRows(Scene.EMPTY, "", Set.of());
            }
        });
        workspace.getEditor().onInputCommitRequest(() -> {
            if (table.isEditing()) {
                table.getCellEditor().stopCellEditing();
            }
        });
    }

    JComponent getComponent() {
        return panel;
    }

    /** Starts editing the name of the first selected node that has a row. */
    void beginRename() {
        Arrays.stream(table.getSelectedRows())
                .filter(rowIndex -> !model.getRow(rowIndex).isHeader())
                .findFirst()
                .ifPresent(rowIndex -> table.editCellAt(rowIndex, OutlineModel.NAME_COLUMN));
        if (table.getEditorComponent() instanceof JTextField field) {
            field.selectAll();
            field.requestFocusInWindow();
        }
    }

    private void configureTable() {
        table.setTableHeader(null);
        table.setRowHeight(UIScale.scale(22));
        table.setFillsViewportHeight(true);
        table.putClientProperty("JTable.autoStartsEdit", false);
        table.putClientProperty("terminateEditOnFocusLost", true);
        table.putClientProperty(
                FlatClientProperties.STYLE,
                "background: $Panel.background; selectionBackground: fade($Component.accentColor,35%); selectionInactiveBackground: fade($Component.accentColor,35%)");
        table.setDefaultRenderer(Object.class, new CellRenderer());
        table.getColumnModel().getColumn(OutlineModel.VISIBILITY_COLUMN).setMaxWidth(UIScale.scale(26));
        table.getColumnModel().getColumn(OutlineModel.TYPE_COLUMN).setMaxWidth(UIScale.scale(76));
        table.getColumnModel().getColumn(OutlineModel.TYPE_COLUMN).setMinWidth(UIScale.scale(76));
        table.getSelectionModel().addListSelectionListener(_ -> selectNodesOfRows());
        table.addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                handlePress(event);
            }
        });
    }

    private void handlePress(MouseEvent event) {
        int rowIndex = table.rowAtPoint(event.getPoint());
        SceneView view = workspace.getActiveView().orElse(null);
        if (view == null || rowIndex < 0) {
            return;
        }
        OutlineModel.Row row = model.getRow(rowIndex);
        int nameOffset = event.getX() - table.getCellRect(rowIndex, OutlineModel.NAME_COLUMN, true).x;
        if (SwingUtilities.isRightMouseButton(event)) {
            if (!table.isRowSelected(rowIndex)) {
                table.setRowSelectionInterval(rowIndex, rowIndex);
            }
            CommandMenus.createPopupMenu(
                            workspace.getEditor().getCommands(),
                            "scene.rename",
                            "scene.duplicate",
                            "scene.hide",
                            "scene.delete",
                            "scene.select-group",
                            "scene.frame",
                            "scene.open-sprite")
                    .show(table, event.getX(), event.getY());
        } else if (nameOffset < 0) {
            SceneEdits.toggleVisibility(view.getDocument(), row.nodes());
        } else if (row.isHeader() && (nameOffset < UIScale.scale(INDENT) || event.getClickCount() == 2)) {
            Set<String> groups = new HashSet<>(collapsedGroups.get(view.getDocument()));
            if (!groups.remove(row.group())) {
                groups.add(row.group());
            }
            collapsedGroups.set(view.getDocument(), groups);
            synchronize(view);
        }
    }

    private void renameNode(SceneNode node, String name) {
        if (rowInputs != null
                && rowInputs.document().getScene().findNode(node.id()).isPresent()) {
            rowInputs.document().editScene("Rename", scene -> scene.renameNode(node.id(), name));
        }
    }

    private void selectNodesOfRows() {
        if (!synchronizing && rowInputs != null) {
            displayedSelection = Arrays.stream(table.getSelectedRows())
                    .mapToObj(model::getRow)
                    .flatMap(row -> row.nodes().stream())
                    .map(SceneNode::id)
                    .collect(Collectors.toSet());
            Set<Integer> nodeIds = displayedSelection;
            SceneDocument document = rowInputs.document();
            // A typed value belongs to the previous selection. Committing it may synchronize this panel.
            workspace.getEditor().commitPendingInput(document);
            document.selectNodes(nodeIds);
        }
    }

    /** Shows the committed state, so that a drag in the viewport does not rebuild the rows for each movement. */
    private void synchronize(SceneView view) {
        SceneDocument document = view.getDocument();
        SceneSnapshot snapshot = document.getCommittedSnapshot();
        RowInputs inputs =
                new RowInputs(document, snapshot.scene().getNodes(), filterText.get(), collapsedGroups.get(document));
        boolean rowsChanged = !inputs.equals(rowInputs);
        boolean selectionChanged = !snapshot.selectedIds().equals(displayedSelection);
        rowInputs = inputs;
        displayedSelection = snapshot.selectedIds();
        synchronizing = true;
        if (rowsChanged) {
            model.setRows(snapshot.scene(), inputs.filterText(), inputs.collapsedGroups());
        }
        if (rowsChanged || selectionChanged) {
            selectRowsOfNodes();
        }
        if (selectionChanged && table.getSelectedRow() >= 0) {
            table.scrollRectToVisible(table.getCellRect(table.getSelectedRow(), 0, true));
        }
        synchronizing = false;
    }

    private void selectRowsOfNodes() {
        ListSelectionModel selection = table.getSelectionModel();
        selection.clearSelection();
        int runStart = 0;
        for (int rowIndex = 0; rowIndex <= model.getRowCount(); rowIndex++) {
            if (rowIndex == model.getRowCount()
                    || !model.getRow(rowIndex).nodes().stream()
                            .allMatch(node -> displayedSelection.contains(node.id()))) {
                if (runStart < rowIndex) {
                    selection.addSelectionInterval(runStart, rowIndex - 1);
                }
                runStart = rowIndex + 1;
            }
        }
    }

    private final class CellRenderer extends DefaultTableCellRenderer {
        private static final long serialVersionUID = 1;

        private final transient Icon visibleIcon = Icons.getIcon("eye");
        private final transient Icon hiddenIcon = Icons.getIcon("eye-closed");
        private final transient Icon expandedIcon = Icons.getIcon("chevron-down");
        private final transient Icon collapsedIcon = Icons.getIcon("chevron-right");

        @Override
        public Component getTableCellRendererComponent(
                JTable owner, Object value, boolean selected, boolean focused, int rowIndex, int columnIndex) {
            super.getTableCellRendererComponent(owner, value, selected, false, rowIndex, columnIndex);
            OutlineModel.Row row = model.getRow(rowIndex);
            boolean canHide = row.nodes().stream().anyMatch(SceneEdits::canHide);
            boolean isHidden = canHide && !SceneEdits.isAnyVisible(row.nodes());
            boolean isName = columnIndex == OutlineModel.NAME_COLUMN;
            setIcon(null);
            if (columnIndex == OutlineModel.VISIBILITY_COLUMN && canHide) {
                setIcon(isHidden ? hiddenIcon : visibleIcon);
            } else if (isName && row.isHeader()) {
                setIcon(model.isExpanded(rowIndex) ? expandedIcon : collapsedIcon);
            }
            setForeground(isName && !isHidden ? Theme.getTextColor() : Theme.getMutedTextColor());
            setHorizontalAlignment(columnIndex == OutlineModel.TYPE_COLUMN ? RIGHT : LEFT);
            int indent = isName && !row.isHeader() && !row.group().isEmpty() ? INDENT : 0;
            setBorder(BorderFactory.createEmptyBorder(0, UIScale.scale(isName ? indent : 5), 0, UIScale.scale(4)));
            return this;
        }
    }
}
