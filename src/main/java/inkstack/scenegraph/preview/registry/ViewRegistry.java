package inkstack.scenegraph.preview.registry;

import inkstack.document.InvalidRequestException;
import inkstack.raster.ArgbImage;
import inkstack.scenegraph.preview.CommonViewOptions;
import inkstack.scenegraph.preview.PreviewRequest;
import inkstack.scenegraph.preview.PreviewSession;
import inkstack.scenegraph.preview.ViewDefinition;
import inkstack.scenegraph.preview.ViewSettings;
import inkstack.scenegraph.preview.views.BillboardView;
import inkstack.scenegraph.preview.views.CabinetView;
import inkstack.scenegraph.preview.views.DimetricView;
import inkstack.scenegraph.preview.views.FourSidesView;
import inkstack.scenegraph.preview.views.HexView;
import inkstack.scenegraph.preview.views.Mode7View;
import inkstack.scenegraph.preview.views.OverheadView;
import inkstack.scenegraph.preview.views.PlainView;
import inkstack.scenegraph.preview.views.RaycastView;
import inkstack.scenegraph.preview.views.RoadView;
import inkstack.scenegraph.preview.views.SideView;
import inkstack.scenegraph.preview.views.StackView;
import inkstack.scenegraph.preview.views.TerrainView;
import inkstack.scenegraph.runtime.PlayerInput;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lists all views, in menu order. They are instantiated at startup, so their constructors must not load assets. */
public final class ViewRegistry {
    private static final List<ViewDefinition> ALL = List.of(
            new BillboardView(),
            new StackView(),
            new DimetricView(),
            new Mode7View(),
            new SideView(),
            OverheadView.TOP_DOWN,
            OverheadView.THREE_QUARTER,
            new HexView(),
            new CabinetView(),
            new RaycastView(),
            new RoadView(),
            new TerrainView(),
            new FourSidesView(),
            new PlainView());

    private ViewRegistry() {}

    public static List<ViewDefinition> getAll() {
        return ALL;
    }

    public static ViewDefinition getById(String id) {
        return findById(id)
                .orElseThrow(() -> new InvalidRequestException("unknown view “" + id + "”; expected one of "
                        + ALL.stream().map(ViewDefinition::getId).collect(Collectors.joining(", "))));
    }

    /**
     * Returns the view named in the request's settings or, if the id is empty or unknown, the subject's default view.
     */
    public static ViewDefinition resolveView(PreviewRequest request) {
        return findById(request.settings().view())
                .or(() -> ALL.stream()
                        .filter(view -> !request.isScene() && view.isDefaultFor(request.getSprite()))
                        .findFirst())
                .orElse(ALL.getFirst());
    }

    /** Applies {@link CommonViewOptions#copyCameraToOptions} for every view, and returns the settings. */
    public static ViewSettings copyCameraToAllViews(PreviewRequest request) {
        PreviewRequest result = request;
        for (ViewDefinition view : ALL) {
            result = CommonViewOptions.copyCameraToOptions(result, view);
        }
        return result.settings();
    }

    /** Renders the request's view at time 0. */
    public static ArgbImage renderStill(PreviewRequest request) {
        return new PreviewSession(resolveView(request))
                .render(request, 0, PlayerInput.NONE, 0)
                .copyScreenImage();
    }

    private static Optional<ViewDefinition> findById(String id) {
        return ALL.stream().filter(view -> view.getId().equals(id)).findFirst();
    }
}
