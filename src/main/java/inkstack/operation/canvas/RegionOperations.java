package inkstack.operation.canvas;

import static inkstack.operation.OperationParameters.INDEX;
import static inkstack.operation.OperationParameters.NAME;
import static inkstack.operation.OperationParameters.X;
import static inkstack.operation.OperationParameters.Y;
import static inkstack.operation.OperationParameters.createIndex;
import static inkstack.operation.OperationParameters.getIndex;
import static inkstack.operation.OperationParameters.getName;
import static inkstack.operation.OperationParameters.getOrDefault;

import inkstack.document.InvalidRequestException;
import inkstack.document.Region;
import inkstack.document.Sprite;
import inkstack.document.UserData;
import inkstack.operation.DocumentSnapshot;
import inkstack.operation.Operation;
import inkstack.operation.UserDataParameters;
import inkstack.parameter.Parameter;
import inkstack.parameter.ParameterType;
import inkstack.parameter.ParameterValues;
import inkstack.raster.Point;
import inkstack.raster.Rect;
import inkstack.util.Keyed;
import inkstack.util.NameSuffixes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The operations on the pivot and the named regions. */
public final class RegionOperations {
    public static final Parameter<Integer> REGION_WIDTH = createIndex("width", "Width");
    public static final Parameter<Integer> REGION_HEIGHT = createIndex("height", "Height");

    /** The frames that an edit of a region's bounds, nine-patch or pivot changes. */
    public enum Scope implements Keyed {
        /** From the current frame until the next key. */
        UNTIL_NEXT_KEY("until-next-key"),
        /** The frames of the timeline's range only. */
        SELECTED_FRAMES("selected-frames"),
        ALL_FRAMES("all-frames");

        private final String key;

        Scope(String key) {
            this.key = key;
        }

        /** Returns the scope of a drag: the timeline's range if it has several frames. */
        public static Scope of(DocumentSnapshot snapshot) {
            return snapshot.range().getFrameCount() > 1 ? SELECTED_FRAMES : UNTIL_NEXT_KEY;
        }

        @Override
        public String getKey() {
            return key;
        }
    }

    public static final Parameter<Scope> SCOPE = Parameter.ofEnum("scope", "Apply to", Scope.UNTIL_NEXT_KEY);

    /** The nine-patch center as x, y, width and height relative to the bounds; empty for none. */
    public static final Parameter<List<Integer>> CENTER =
            Parameter.ofList("center", "Nine-patch center", ParameterType.IntegerType.UNBOUNDED);

    /** The region's pivot as x and y relative to the bounds; empty for none. */
    public static final Parameter<List<Integer>> PIVOT =
            Parameter.ofList("pivot", "Pivot", ParameterType.IntegerType.UNBOUNDED);

    public static final Operation SET_PIVOT = Operation.ofSprite(
            "sprite.pivot",
            "Pivot",
            (snapshot, arguments) -> snapshot.sprite().withPivot(new Point(arguments.get(X), arguments.get(Y))),
            X,
            Y);
    public static final Operation REMOVE_PIVOT = Operation.ofSprite(
            "sprite.remove-pivot",
            "No Pivot",
            (snapshot, _) -> snapshot.sprite().withPivot(null));
    public static final Operation NEW = Operation.ofSprite(
                    "sprite.region",
                    "New Region from Selection",
                    (snapshot, _) -> addRegion(snapshot, snapshot.selection().getBounds()))
            .withUndoLabel("New Region")
            .withPrecondition(Operation.Precondition.SELECTION);

    /** Changes a region. An argument that is not set leaves its property unchanged. */
    public static final Operation SET_PROPERTIES = Operation.ofSprite(
            "region.properties",
            "Region",
            RegionOperations::setProperties,
            INDEX,
            NAME,
            X,
            Y,
            REGION_WIDTH,
            REGION_HEIGHT,
            CENTER,
            PIVOT,
            SCOPE,
            UserDataParameters.LABEL_COLOR,
            UserDataParameters.TEXT);

    /** Deletes the key at the current frame, so that the previous key continues. */
    public static final Operation DELETE_KEY = Operation.ofSprite(
            "region.delete-key",
            "Delete Region Key",
            (snapshot, arguments) -> editRegions(snapshot.sprite(), regions -> {
                int index = getIndex(arguments, INDEX, regions.size());
                Region region = regions.get(index);
                List<Region.Key> keys = region.keys().stream()
                        .filter(key -> key.frame() != snapshot.frame())
                        .toList();
                if (keys.isEmpty() || keys.size() == region.keys().size()) {
                    throw new InvalidRequestException("“" + region.name() + "” has "
                            + (keys.isEmpty() ? "only this key" : "no key in frame " + (snapshot.frame() + 1)));
                }
                regions.set(index, region.withKeys(keys));
            }),
            INDEX);

    public static final Operation DELETE = Operation.ofSprite(
            "region.delete",
            "Delete Region",
            (snapshot, arguments) -> editRegions(
                    snapshot.sprite(), regions -> regions.remove(getIndex(arguments, INDEX, regions.size()))),
            INDEX);

    private RegionOperations() {}
    /** Adds a region with a unique name: in the timeline's range if that has several frames, otherwise in all frames. */
    public static Sprite addRegion(DocumentSnapshot snapshot, Rect bounds) {
        Sprite sprite = snapshot.sprite();
        String name = NameSuffixes.createNumberedName(
                "Region", sprite.regions().stream().map(Region::name).toList());
        Region region = applyKey(
                snapshot,
                new Region(name, List.of(), UserData.NONE),
                new Region.Key(0, bounds, null, null),
                snapshot.range().getFrameCount() > 1 ? Scope.SELECTED_FRAMES : Scope.ALL_FRAMES);
        return editRegions(sprite, regions -> regions.add(region));
    }

    /** Returns {@link #SET_PROPERTIES} with the bounds, nine-patch and pivot of {@code key} for the region at {@code index}. */
    public static Operation createKeyEdit(int index, Region.Key key, Scope scope) {
        Rect center = key.center();
        Point pivot = key.pivot();
        return SET_PROPERTIES
                .with(INDEX, index)
                .with(SCOPE, scope)
                .with(X, key.bounds().x())
                .with(Y, key.bounds().y())
                .with(REGION_WIDTH, key.bounds().width())
                .with(REGION_HEIGHT, key.bounds().height())
                .with(
                        CENTER,
                        center == null ? List.of() : List.of(center.x(), center.y(), center.width(), center.height()))
                .with(PIVOT, pivot == null ? List.of() : List.of(pivot.x(), pivot.y()));
    }

    private static Sprite editRegions(Sprite sprite, Consumer<List<Region>> change) {
        List<Region> regions = new ArrayList<>(sprite.regions());
        change.accept(regions);
        return sprite.withRegions(regions);
    }

    private static Sprite setProperties(DocumentSnapshot snapshot, ParameterValues arguments) {
        int index = getIndex(arguments, INDEX, snapshot.sprite().regions().size());
        Region region = snapshot.sprite().regions().get(index);
        Region.Key key = region.getKeyAt(snapshot.frame());
        Rect bounds = new Rect(
                getOrDefault(arguments, X, key.bounds().x()),
                getOrDefault(arguments, Y, key.bounds().y()),
                getOrDefault(arguments, REGION_WIDTH, key.bounds().width()),
                getOrDefault(arguments, REGION_HEIGHT, key.bounds().height()));
        Rect center = key.withSize(bounds.width(), bounds.height()).center();
        if (arguments.has(CENTER)) {
            List<Integer> values = getCoordinates(arguments, CENTER, 4);
            center = values.isEmpty() ? null : new Rect(values.get(0), values.get(1), values.get(2), values.get(3));
            if (center != null
                    && !center.equals(key.center())
                    && (center.isEmpty()
                            || !Rect.ofSize(bounds.width(), bounds.height()).contains(center))) {
                throw new InvalidRequestException("center is " + values + "; expected a rectangle within "
                        + bounds.width() + "×" + bounds.height());
            }
        }
        Point pivot = key.pivot();
        if (arguments.has(PIVOT)) {
            List<Integer> values = getCoordinates(arguments, PIVOT, 2);
            pivot = values.isEmpty() ? null : new Point(values.get(0), values.get(1));
        }
        Region newRegion = new Region(
                getName(arguments, region.name()),
                applyKey(snapshot, region, new Region.Key(key.frame(), bounds, center, pivot), arguments.get(SCOPE))
                        .keys(),
                UserDataParameters.applyArguments(region.userData(), arguments));
        return editRegions(snapshot.sprite(), regions -> regions.set(index, newRegion));
    }

    private static List<Integer> getCoordinates(
            ParameterValues arguments, Parameter<List<Integer>> parameter, int count) {
        List<Integer> values = arguments.get(parameter);
        if (!values.isEmpty() && values.size() != count) {
            throw new InvalidRequestException(
                    parameter.key() + " is " + values + "; expected " + count + " integers or none");
        }
        return values;
    }

    private static Region applyKey(DocumentSnapshot snapshot, Region region, Region.Key key, Scope scope) {
        return switch (scope) {
            case UNTIL_NEXT_KEY -> key.equals(region.getKeyAt(key.frame())) ? region : region.withKey(key);
            case SELECTED_FRAMES -> {
                Region keyed = region.withKeysIn(
                        snapshot.range().from(),
                        snapshot.range().to(),
                        snapshot.sprite().getFrameCount(),
                        _ -> key);
                yield keyed.keys().isEmpty() ? region.withKeys(List.of(key.withFrame(0))) : keyed;
            }
            case ALL_FRAMES -> region.withKeys(List.of(key.withFrame(0)));
        };
    }
}
