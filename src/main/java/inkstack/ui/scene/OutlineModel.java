package inkstack.ui.scene;

import inkstack.editor.scene.SceneEdits;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.util.TextFormatting;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.swing.table.AbstractTableModel;

/** The rows of the outline: nodes in scene order, with those of one group together under a header. */
final class OutlineModel extends AbstractTableModel {
    static final int VISIBILITY_COLUMN = 0;
    static final int NAME_COLUMN = 1;
    static final int TYPE_COLUMN = 2;
    private static final long serialVersionUID = 1;

    /**
     * One row.
     *
     * @param nodes the one node, or all listed nodes of the group for a header
     */
    record Row(boolean isHeader, String group, List<SceneNode> nodes) {
        String getText() {
            return isHeader ? group : SceneEdits.getDisplayName(nodes.getFirst());
        }
    }

    private final transient BiConsumer<SceneNode, String> renameHandler;
    private transient List<Row> rows = List.of();

    OutlineModel(BiConsumer<SceneNode, String> renameHandler) {
        this.renameHandler = renameHandler;
    }

    /** Lists the nodes whose name, group or type contains {@code filterText}, ignoring case. A filter expands all groups. */
    void setRows(Scene scene, String filterText, Set<String> collapsedGroups) {
        String query = filterText.strip().toLowerCase(Locale.ROOT);
        List<Row> topLevelRows = new ArrayList<>();
        Map<String, Row> headersByGroup = new HashMap<>();
        for (SceneNode node : scene.getNodes()) {
            String group = node.get(NodeProperties.GROUP);
            if (!query.isEmpty()
                    && !String.join(
                                    "\n",
                                    SceneEdits.getDisplayName(node),
                                    group,
                                    node.type().getLabel())
                            .toLowerCase(Locale.ROOT)
                            .contains(query)) {
                continue;
            }
            if (group.isEmpty()) {
                topLevelRows.add(new Row(false, group, List.of(node)));
            } else {
                headersByGroup
                        .computeIfAbsent(group, _ -> {
                            topLevelRows.add(new Row(true, group, new ArrayList<>()));
                            return topLevelRows.getLast();
                        })
                        .nodes()
                        .add(node);
            }
        }
        rows = new ArrayList<>();
        for (Row row : topLevelRows) {
            rows.add(row);
            if (row.isHeader() && !(query.isEmpty() && collapsedGroups.contains(row.group()))) {
                row.nodes().forEach(node -> rows.add(new Row(false, row.group(), List.of(node))));
            }
        }
        fireTableDataChanged();
    }

    Row getRow(int rowIndex) {
        return rows.get(rowIndex);
    }

    boolean isExpanded(int headerIndex) {
        return headerIndex + 1 < rows.size()
                && rows.get(headerIndex + 1)
                        .group()
                        .equals(rows.get(headerIndex).group());
    }

    @Override
    public int getRowCount() {
        return rows.size();
    }

    @Override
    public int getColumnCount() {
        return TYPE_COLUMN + 1;
    }

    @Override
    public String getValueAt(int rowIndex, int columnIndex) {
        Row row = rows.get(rowIndex);
        return switch (columnIndex) {
            case NAME_COLUMN -> row.getText();
            case TYPE_COLUMN ->
                row.isHeader()
                        ? TextFormatting.formatCount(row.nodes().size(), "node")
                        : row.nodes().getFirst().type().getLabel();
            default -> "";
        };
    }

    @Override
    public boolean isCellEditable(int rowIndex, int columnIndex) {
        return columnIndex == NAME_COLUMN && !rows.get(rowIndex).isHeader();
    }

    @Override
    public void setValueAt(Object value, int rowIndex, int columnIndex) {
        if (!value.equals(rows.get(rowIndex).getText())) {
            renameHandler.accept(
                    rows.get(rowIndex).nodes().getFirst(), value.toString().strip());
        }
    }
}
