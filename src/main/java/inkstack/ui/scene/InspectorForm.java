package inkstack.ui.scene;

import com.formdev.flatlaf.FlatClientProperties;
import inkstack.document.Layer;
import inkstack.document.Outfits;
import inkstack.document.Sprite;
import inkstack.document.Tag;
import inkstack.editor.ObservableProperty;
import inkstack.editor.scene.SceneView;
import inkstack.io.SpriteFiles;
import inkstack.io.core.FileNames;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterSchema;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.scenegraph.CameraProperties;
import inkstack.scenegraph.EnvironmentProperties;
import inkstack.scenegraph.NodeProperties;
import inkstack.scenegraph.NodeType;
import inkstack.scenegraph.Scene;
import inkstack.scenegraph.SceneNode;
import inkstack.scenegraph.SceneProperties;
import inkstack.scenegraph.SourceProperties;
import inkstack.scenegraph.ViewType;
import inkstack.scenegraph.asset.SpriteAsset;
import inkstack.ui.widgets.ParameterForm;
import inkstack.ui.widgets.Widgets;
import inkstack.ui.widgets.Workbench;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** Lays out the {@link ParameterForm} rows of a node or scene, with a section for each nested object and list of objects. */
final class InspectorForm {
    private static final int MAX_LISTED_NAME_COUNT = 24;
    /** Objects that can be absent, and have a check box. */
    private static final Set<Parameter<?>> OPTIONAL_OBJECTS = Set.of(
            EnvironmentProperties.SUN, EnvironmentProperties.FOG, NodeProperties.MOTION, CameraProperties.MOTION);
    /** Values that have another meaning while they are not set. */
    private static final Set<Parameter<?>> AUTOMATIC_VALUES = Set.of(
            SourceProperties.FRAME,
            SourceProperties.PIVOT,
            NodeProperties.COLLIDER,
            CameraProperties.EYE,
            CameraProperties.HORIZON,
            CameraProperties.SCROLL_MIN,
            CameraProperties.SCROLL_MAX,
            EnvironmentProperties.FOG_COLOR);
    /** The views that use a camera property, for those that not all views use. */
    private static final Map<Parameter<?>, Set<ViewType>> CAMERA_PROPERTY_VIEWS = Map.of(
            CameraProperties.SQUASH, Set.of(ViewType.STACK),
            CameraProperties.DEPTH_ANGLE, Set.of(ViewType.CABINET),
            CameraProperties.DEPTH_SCALE, Set.of(ViewType.CABINET),
            CameraProperties.EYE_HEIGHT, Set.of(ViewType.MODE7, ViewType.RAYCAST, ViewType.ROAD, ViewType.TERRAIN),
            CameraProperties.EYE, Set.of(ViewType.MODE7),
            CameraProperties.HORIZON, Set.of(ViewType.MODE7),
            CameraProperties.HARDWARE, Set.of(ViewType.MODE7),
            CameraProperties.POINTY, Set.of(ViewType.HEX),
            CameraProperties.RELIEF, Set.of(ViewType.TERRAIN));

    /** For the properties that have no effect alone, the others of which one must be set. */
    private static final Map<Parameter<?>, List<Parameter<?>>> PREREQUISITES = Map.ofEntries(
            Map.entry(SourceProperties.FRAME_DURATION, List.of(SourceProperties.FRAME_SIZE)),
            Map.entry(SourceProperties.FRAME_TAGS, List.of(SourceProperties.FRAME_SIZE)),
            Map.entry(SourceProperties.TAGS_BY_COLUMN, List.of(SourceProperties.FRAME_SIZE)),
            Map.entry(NodeProperties.TOP_FIRST, List.of(NodeProperties.SLICES)),
            Map.entry(NodeProperties.ROOF_OVERHANG, List.of(NodeProperties.ROOF_HEIGHT)),
            Map.entry(NodeProperties.SPEED, List.of(NodeProperties.CONTROLLER, NodeProperties.PATH)),
            Map.entry(NodeProperties.LEAN, List.of(NodeProperties.CONTROLLER)),
            Map.entry(NodeProperties.STEP_HEIGHT, List.of(NodeProperties.CONTROLLER)),
            Map.entry(NodeProperties.JUMP_HEIGHT, List.of(NodeProperties.CONTROLLER)),
            Map.entry(NodeProperties.PATH_SPEED, List.of(NodeProperties.PATH)),
            Map.entry(NodeProperties.PATH_YAW, List.of(NodeProperties.PATH)),
            Map.entry(CameraProperties.FOLLOW_ROW, List.of(CameraProperties.FOLLOW)),
            Map.entry(CameraProperties.CHASE, List.of(CameraProperties.FOLLOW)));

    private final Workbench workbench;
    private final SceneView view;
    private final ObservableProperty<ParameterValues> rootValues;
    private final JPanel panel =
            new JPanel(new MigLayout("insets 0, wrap 2, gap 8 4, hidemode 3, fillx", "[][0:0, grow, fill]"));

    private InspectorForm(Workbench workbench, SceneView view, ObservableProperty<ParameterValues> rootValues) {
        this.view = view;
        this.rootValues = rootValues;
        this.workbench = workbench;
    }

    /** The panel fits {@code values} for as long as their {@link #getStructure} is equal. */
    static JPanel createPanel(Workbench workbench, SceneView view, ObservableProperty<ParameterValues> values) {
        InspectorForm form = new InspectorForm(workbench, view, values);
        form.addObject(values);
        return form.panel;
    }

    /** Returns a value that differs whenever the form needs other sections. */
    static List<Object> getStructure(ParameterValues values) {
        List<Object> structure = new ArrayList<>(List.of(values.getSchema()));
        for (Parameter<?> parameter : values.getSchema().getParameters()) {
            if (isSection(parameter)) {
                structure.add(listObjects(values, parameter).stream()
                        .map(InspectorForm::getStructure)
                        .toList());
            }
        }
        return structure;
    }

    private static boolean isSection(Parameter<?> parameter) {
        return parameter.type() instanceof ParameterType.ObjectType
                || (parameter.type() instanceof ParameterType.ListType<?> list
                        && list.elementType() instanceof ParameterType.ObjectType);
    }

    private static List<ParameterValues> listObjects(ParameterValues owner, Parameter<?> section) {
        if (owner.get(section) instanceof List<?> elements) {
            return elements.stream().map(ParameterValues.class::cast).toList();
        }
        return OPTIONAL_OBJECTS.contains(section) && !owner.has(section)
                ? List.of()
                : List.of((ParameterValues) owner.get(section));
    }

    private static boolean isApplicable(Parameter<?> parameter, ParameterValues values) {
        Set<ViewType> views = CAMERA_PROPERTY_VIEWS.get(parameter);
        if (views != null) {
            return views.contains(values.get(CameraProperties.VIEW));
        }
        if (parameter.equals(NodeProperties.TURN_SPEED)) {
            return values.get(NodeProperties.CONTROLLER) == NodeProperties.Controller.DRIVE;
        }
        List<Parameter<?>> prerequisites = PREREQUISITES.get(parameter);
        return prerequisites == null
                || values.has(parameter)
                || prerequisites.stream()
                        .anyMatch(prerequisite -> !values.get(prerequisite).equals(prerequisite.defaultValue()));
    }

    @SuppressWarnings("unchecked") // Each type determines the T of its parameter.
    private void addObject(ObservableProperty<ParameterValues> values) {
        ParameterSchema schema = values.get().getSchema();
        // A node's name has a field of its own, and grids are too large for a form.
        List<Parameter<?>> fields = schema.getParameters().stream()
                .filter(parameter -> !isSection(parameter)
                        && !parameter.equals(NodeProperties.NAME)
                        && !(parameter.type() instanceof ParameterType.GridType))
                .sorted(Comparator.comparing(parameter -> !Set.of(
                                SourceProperties.SOURCE,
                                NodeProperties.POSITION,
                                NodeProperties.YAW,
                                NodeProperties.PITCH,
                                NodeProperties.ROLL,
                                NodeProperties.SCALE)
                        .contains(parameter)))
                .toList();
        new ParameterForm<>(workbench, values)
                .setAutomatic(parameter -> AUTOMATIC_VALUES.contains(parameter)
                        || (parameter.equals(NodeProperties.SIZE) && schema.equals(NodeType.FLOOR.getSchema())))
                .setNameLister(this::listNames)
                .setApplicable(InspectorForm::isApplicable)
                .setFileExtensions(schema.equals(NodeType.MESH.getSchema()) ? List.of("obj") : SpriteFiles.EXTENSIONS)
                .addRows(panel, ParameterForm.sortCheckBoxesLast(fields), false);
        for (Parameter<?> parameter : schema.getParameters()) {
            if (parameter.type() instanceof ParameterType.ObjectType) {
                addObjectSection(values, (Parameter<ParameterValues>) parameter);
            } else if (parameter.type() instanceof ParameterType.ListType<?> list
                    && list.elementType() instanceof ParameterType.ObjectType element) {
                addListSection(
                        values, (Parameter<List<ParameterValues>>) parameter, ParameterValues.of(element.schema()));
            }
        }
    }

    private void addObjectSection(ObservableProperty<ParameterValues> owner, Parameter<ParameterValues> parameter) {
        addHeader(
                OPTIONAL_OBJECTS.contains(parameter)
                        ? Widgets.createCheckBox(
                                parameter.label(),
                                owner.derive(
                                        values -> values.has(parameter),
                                        (values, isSet) -> isSet
                                                ? values.with(parameter, values.get(parameter))
                                                : values.without(parameter)))
                        : new JLabel(parameter.label()));
        if (!listObjects(owner.get(), parameter).isEmpty()) {
            addObject(
                    owner.derive(values -> values.get(parameter), (values, object) -> values.with(parameter, object)));
        }
    }

    private void addListSection(
            ObservableProperty<ParameterValues> owner,
            Parameter<List<ParameterValues>> parameter,
            ParameterValues emptyElement) {
        boolean listsCameras = parameter.equals(SceneProperties.CAMERAS);
        Consumer<Consumer<List<ParameterValues>>> editList = mutation -> {
            List<ParameterValues> elements = new ArrayList<>(owner.get().get(parameter));
            mutation.accept(elements);
            owner.update(values -> elements.isEmpty() ? values.without(parameter) : values.with(parameter, elements));
        };
        addHeader(
                new JLabel(parameter.label()),
                Widgets.createIconButton(
                        "plus",
                        "Add to " + parameter.label().toLowerCase(Locale.ROOT),
                        () -> editList.accept(elements ->
                                elements.add(listsCameras ? owner.get().get(SceneProperties.CAMERA) : emptyElement))));
        IntStream.range(0, owner.get().get(parameter).size()).forEach(index -> {
            addHeader(
                    Widgets.createMutedLabel(parameter.label() + " " + (index + 1)),
                    Widgets.createIconButton(
                            "close",
                            "Remove " + parameter.label().toLowerCase(Locale.ROOT) + " " + (index + 1),
                            () -> editList.accept(elements -> elements.remove(index))));
            if (listsCameras) {
                panel.add(
                        Widgets.createButton(
                                "Use as Scene Camera",
                                () -> owner.update(values -> values.with(
                                        SceneProperties.CAMERA,
                                        values.get(parameter).get(index)))),
                        "newline, span");
            }
            // The index is out of range between a removal and the replacement of this panel.
            addObject(owner.derive(
                    values -> index < values.get(parameter).size()
                            ? values.get(parameter).get(index)
                            : emptyElement,
                    (values, element) -> {
                        List<ParameterValues> elements = new ArrayList<>(values.get(parameter));
                        elements.set(index, element);
                        return values.with(parameter, elements);
                    }));
        });
    }

    private List<String> listNames(ParameterType.TextKind kind, ParameterValues values) {
        Scene scene = view.getDocument().getScene();
        // A material without a source uses its node's sprite, and the environment applies to all sprites.
        Stream<Sprite> sprites = (values.getSchema().contains(SourceProperties.SOURCE)
                        ? Stream.of((values.has(SourceProperties.SOURCE) ? values : rootValues.get())
                                .get(SourceProperties.SOURCE))
                        : scene.getNodes().stream()
                                .map(node -> node.get(SourceProperties.SOURCE))
                                .distinct())
                .filter(path -> !path.isEmpty() && !FileNames.getExtension(path).equals("obj"))
                .map(path -> view.getWorld().getAssets().getSprite(path))
                .filter(asset -> asset.getError() == null)
                .map(SpriteAsset::getSprite);
        Stream<String> names = switch (kind) {
            case LAYER_NAME ->
                sprites.flatMap(sprite -> sprite.getAllLayers().stream()).map(Layer::name);
            case TAG_NAME -> sprites.flatMap(sprite -> sprite.tags().stream()).map(Tag::name);
            case VARIANT_NAME ->
                sprites.flatMap(sprite -> sprite.colorScheme().variants().stream())
                        .map(variant -> variant.name());
            case OUTFIT_NAME -> sprites.flatMap(sprite -> Outfits.getNames(sprite).stream());
            case NODE_NAME ->
                scene.getNodes().stream()
                        .filter(node -> (node.type() == NodeType.PATH)
                                == values.getSchema().contains(NodeProperties.PATH))
                        .sorted(Comparator.comparing(
                                node -> node.get(NodeProperties.CONTROLLER) == NodeProperties.Controller.NONE))
                        .map(SceneNode::getName);
            case SLOT_NAME -> scene.listSlots().stream();
            case MOOD_NAME ->
                scene.get(SceneProperties.MOODS).stream().map(mood -> mood.get(EnvironmentProperties.NAME));
            case PLAIN, FILE -> Stream.empty();
        };
        return names.filter(name -> !name.isEmpty())
                .distinct()
                .limit(MAX_LISTED_NAME_COUNT)
                .toList();
    }

    private void addHeader(JComponent title, JComponent... buttons) {
        title.putClientProperty(FlatClientProperties.STYLE_CLASS, "h4");
        JPanel header = new JPanel(new MigLayout("insets 0, gap 2, fillx"));
        header.add(title, "pushx");
        Arrays.stream(buttons).forEach(header::add);
        panel.add(new JSeparator(), "newline, span, growx, gaptop 4");
        panel.add(header, "span, growx");
    }
}
