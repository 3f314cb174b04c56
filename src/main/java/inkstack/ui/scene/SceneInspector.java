package inkstack.ui.scene;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.editor.ObservableProperty;
import inkstack.editor.SceneSnapshot;
import inkstack.editor.scene.SceneEdits;
import inkstack.editor.scene.SceneView;
import inkstack.editor.scene.tools.RoadTool;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.ui.widgets.Listeners;
import inkstack.ui.widgets.Widgets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A panel that edits either the selected nodes of the active scene, or that scene's own settings. */
final class SceneInspector {
    private static final String ROAD_NOTE =
            "Moving this path does not move the road's tiles. To reroute the road, paint over it, delete the path, and drag a new Road.";

    /** What the form was built for. */
    private record FormInputs(SceneView view, Set<Integer> nodeIds, List<Object> structure) {}

    private final SceneWorkspace workspace;
    private final boolean editsNodes;
    private final JPanel content = new JPanel(new MigLayout("insets 8, wrap 1, gap 6, fillx", "[0:0, grow, fill]"));
    private final JTextField nameField = Widgets.withName(new JTextField(), "Node name");
    private @Nullable FormInputs formInputs;
    private ObservableProperty<ParameterValues> formValues = new ObservableProperty<>(Scene.EMPTY.getValues());
    /** The document's values; {@link #formValues} differs from them only by a change that the user has just made. */
    private ParameterValues documentValues = formValues.get();

    private SceneInspector(SceneWorkspace workspace, boolean editsNodes) {
        this.workspace = workspace;
        this.editsNodes = editsNodes;
        nameField.putClientProperty(FlatClientProperties.PLACEHOLDER_TEXT, "Name");
        nameField.addActionListener(_ -> applyName());
        Listeners.onFocusLost(nameField, this::applyName);
        workspace.watchActiveView(this::synchronize);
        workspace.getEditor().onDocumentClosed(document -> {
            if (formInputs != null && formInputs.view().getDocument().equals(document)) {
                formInputs = null;
                formValues = new ObservableProperty<>(documentValues);
                content.removeAll();
            }
        });
    }

    static JComponent createNodePanel(SceneWorkspace workspace) {
        return Widgets.createScrollPane(new SceneInspector(workspace, true).content);
    }

    static JComponent createScenePanel(SceneWorkspace workspace) {
        return Widgets.createScrollPane(new SceneInspector(workspace, false).content);
    }

    private void synchronize(SceneView view) {
        SceneSnapshot snapshot = view.getDocument().getSnapshot();
        List<SceneNode> nodes = editsNodes ? snapshot.getSelectedNodes() : List.of();
        ParameterValues values = nodes.isEmpty()
                ? snapshot.scene().getValues()
                : nodes.getFirst().values();
        FormInputs inputs = new FormInputs(
                view, editsNodes ? snapshot.selectedIds() : Set.of(), InspectorForm.getStructure(values));
        boolean isSameForm = inputs.equals(formInputs);
        if (!isSameForm || !values.get(NodeProperties.NAME).equals(documentValues.get(NodeProperties.NAME))) {
            nameField.setText(values.get(NodeProperties.NAME));
        }
        formInputs = inputs;
        documentValues = values;
        if (isSameForm) {
            formValues.set(values);
        } else {
            rebuildForm(view, nodes);
        }
    }

    private void rebuildForm(SceneView view, List<SceneNode> nodes) {
        ObservableProperty<ParameterValues> values = new ObservableProperty<>(documentValues);
        formValues = values;
        values.onChange(() -> {
            // A widget of a replaced form can still commit its text when it loses the focus.
            if (values.equals(formValues) && !values.get().equals(documentValues)) {
                workspace
                        .getEditor()
                        .getStatus()
                        .runReportingErrors(() -> applyValues(view, documentValues, values.get()));
            }
        });
        boolean wasNameShown = nameField.getParent() != null;
        content.removeAll();
        if (nodes.size() == 1) {
            if (!wasNameShown) {
                // Outside the window, the field misses theme changes.
                nameField.updateUI();
            }
            content.add(nameField, "split 2, growx");
            content.add(Widgets.createMutedLabel(nodes.getFirst().type().getLabel()), "growx 0");
            if (RoadTool.isPaintedRoad(nodes.getFirst(), view.getDocument().getScene())) {
                content.add(Widgets.withName(Widgets.createParagraph(ROAD_NOTE), "Road note"), "wmin 0");
            }
        } else if (editsNodes) {
            content.add(Widgets.createMutedLabel(
                    nodes.isEmpty()
                            ? "Select a node, or add one with Scene › Add."
                            : "Changes apply to all " + nodes.size() + " selected nodes."));
        }
        if (!editsNodes || !nodes.isEmpty()) {
            content.add(InspectorForm.createPanel(workspace.getWorkbench(), view, values));
        }
        content.revalidate();
        content.repaint();
    }

    private void applyValues(SceneView view, ParameterValues previous, ParameterValues next) {
        String label = "Change " + SceneEdits.describeChange(previous, next);
        view.getDocument()
                .editSnapshotCoalescing(
                        label,
                        snapshot -> editsNodes
                                ? SceneEdits.applyChanges(snapshot, previous, next)
                                : snapshot.withScene(snapshot.scene().withValues(next)));
        if (Stream.of(SceneProperties.CAMERA, SceneProperties.SCREEN)
                .anyMatch(object -> !previous.get(object).equals(next.get(object)))) {
            view.getUsesSceneCamera().set(true);
        }
    }

    private void applyName() {
        FormInputs inputs = formInputs;
        String name = nameField.getText().strip();
        if (inputs != null
                && inputs.nodeIds().size() == 1
                && !nameField.getText().equals(documentValues.get(NodeProperties.NAME))) {
            inputs.view()
                    .getDocument()
                    .editScene(
                            "Rename",
                            scene ->
                                    scene.renameNode(inputs.nodeIds().iterator().next(), name));
        }
    }
}
