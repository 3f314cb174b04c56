package inkstack.editor.palette;

import static inkstack.operation.OperationParameters.INDEX;

import inkstack.color.Argb;
import inkstack.color.Palette;
import inkstack.color.Ramp;
import inkstack.color.RampParameters;
import inkstack.editor.Editor;
import inkstack.editor.EditorDocument;
import inkstack.editor.ObservableProperty;
import inkstack.editor.operation.OperationRunner;
import inkstack.operation.palette.RampOperations;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The model of the ramp editor: the named ramp that contains the foreground color, or a new ramp based on that color.
 */
public final class RampEditorModel {
    /** The ramp index of a ramp that has not been added to the sprite. */
    public static final int NEW_RAMP_INDEX = -1;

    /**
     * A ramp as displayed in the editor.
     *
     * @param colors the colors generated from the parameters, with any per-step adjustments
     */
    public record State(int rampIndex, RampParameters parameters, Palette colors) {
        State withParameters(RampParameters newParameters) {
            return new State(
                    rampIndex,
                    newParameters,
                    Palette.of(newParameters.generateColorsWithAdjustments(parameters, colors.toArray())));
        }
    }

    private final PaletteEditController controller;
    private final Editor editor;
    private final ContinuousEdit continuousEdit;
    private final ObservableProperty<State> state;
    private RampParameters newRampParameters = RampParameters.of(Argb.WHITE, 5).withLightness(0.3, 0.9);
    private @Nullable State dragStartState;

    public RampEditorModel(PaletteEditController controller) {
        this.controller = controller;
        editor = controller.getEditor();
        continuousEdit = new ContinuousEdit(editor);
        state = new ObservableProperty<>(
                new State(NEW_RAMP_INDEX, newRampParameters, Palette.of(newRampParameters.generateColors())));
        editor.watchValue(
                () -> List.of(
                        editor.getDocument(),
                        editor.getForeground().get(),
                        editor.getForegroundColor().getMixedColor().get().isPresent(),
                        getRamps().stream().map(Ramp::indices).toList()),
                _ -> onForegroundChanged());
        editor.watchValue(() -> List.of(controller.getPalette(), getRamps()), _ -> onSpriteChanged());
        editor.watchValue(controller::getForegroundColor, _ -> {
            if (dragStartState == null && state.get().rampIndex() == NEW_RAMP_INDEX) {
                loadRamp(NEW_RAMP_INDEX);
            }
        });
    }

    public ObservableProperty<State> getState() {
        return state;
    }

    public List<Ramp> getRamps() {
        return editor.getSprite().colorScheme().ramps();
    }

    public Optional<Ramp> getRamp() {
        return findRamp(state.get().rampIndex());
    }

    private Optional<Ramp> findRamp(int rampIndex) {
        return rampIndex >= 0 && rampIndex < getRamps().size()
                ? Optional.of(getRamps().get(rampIndex))
                : Optional.empty();
    }

    /** Selects the ramp at {@code rampIndex}, or {@link #NEW_RAMP_INDEX}, and its palette entries. */
    public void selectRamp(int rampIndex) {
        findRamp(rampIndex).ifPresent(ramp -> {
            editor.getForegroundColor().selectIndex(editor.getForeground().get());
            if (!ramp.indices().contains(editor.getForeground().get())) {
                editor.getForeground().set(ramp.indices().get(ramp.indices().size() / 2));
            }
            controller.setSelection(ramp.indices());
        });
        loadRamp(rampIndex);
    }

    /** Previews {@code change} applied to the parameters from the start of the drag, until {@link #commit}. */
    public void updateParameters(UnaryOperator<RampParameters> change) {
        previewChange(startState -> startState.withParameters(change.apply(startState.parameters())));
    }

    /**
     * Previews a new step count. An existing ramp keeps its end hues, so its hue shift is redistributed over the new
     * steps.
     */
    public void setStepCount(int stepCount) {
        updateParameters(parameters -> getRamp().isEmpty()
                ? parameters.withSteps(stepCount)
                : parameters
                        .withSteps(stepCount)
                        .withHueShift(parameters.hueShift() * (parameters.steps() - 1) / Math.max(1, stepCount - 1)));
    }

    /** Previews {@code color} in one step. Later parameter changes preserve the adjustment. */
    public void setStepColor(int step, int color) {
        previewChange(startState -> new State(
                startState.rampIndex(),
                startState.parameters(),
                startState.colors().withColor(step, color)));
    }

    /** Discards all per-step adjustments. */
    public void resetStepColors() {
        previewChange(startState -> new State(
                startState.rampIndex(),
                startState.parameters(),
                Palette.of(startState.parameters().generateColors())));
        commit();
    }

    public void commit() {
        State startState = dragStartState;
        continuousEdit.commit();
        int rampIndex = state.get().rampIndex();
        boolean resized = startState != null
                && startState.parameters().steps() != state.get().parameters().steps();
        dragStartState = null;
        if (rampIndex == NEW_RAMP_INDEX) {
            newRampParameters = state.get().parameters();
        } else if (resized) {
            selectRamp(rampIndex);
        } else {
            onSpriteChanged();
        }
    }

    /** Appends the displayed ramp to the palette and selects it. */
    public void addToPalette(EditorDocument document) {
        OperationRunner.run(
                editor,
                document,
                RampOperations.withRamp(
                        RampOperations.ADD,
                        state.get().parameters(),
                        state.get().colors()));
        selectRamp(getRamps().size() - 1);
    }

    private void previewChange(UnaryOperator<State> change) {
        State startState = dragStartState == null ? state.get() : dragStartState;
        dragStartState = startState;
        State newState = change.apply(startState);
        state.set(newState);
        if (newState.rampIndex() != NEW_RAMP_INDEX) {
            continuousEdit.update(controller
                    .withVariant(RampOperations.withRamp(RampOperations.TUNE, newState.parameters(), newState.colors()))
                    .with(INDEX, newState.rampIndex()));
        }
    }

    private void onForegroundChanged() {
        int foreground = editor.getForeground().get();
        boolean isMixed = editor.getForegroundColor().getMixedColor().get().isPresent();
        if (dragStartState == null) {
            loadRamp(IntStream.concat(
                            IntStream.of(state.get().rampIndex()),
                            IntStream.range(0, getRamps().size()))
                    .filter(rampIndex -> findRamp(rampIndex)
                            .filter(ramp -> !isMixed && ramp.indices().contains(foreground))
                            .isPresent())
                    .findFirst()
                    .orElse(NEW_RAMP_INDEX));
        }
    }

    private void onSpriteChanged() {
        if (dragStartState == null && state.get().rampIndex() != NEW_RAMP_INDEX) {
            loadRamp(state.get().rampIndex());
        }
    }

    private void loadRamp(int rampIndex) {
        Palette palette = controller.getPalette();
        RampParameters defaultParameters =
                newRampParameters.withBase(Argb.withAlpha(controller.getForegroundColor(), 255));
        state.set(findRamp(rampIndex)
                .map(ramp -> createState(rampIndex, ramp, Palette.of(ramp.getColors(palette))))
                .orElseGet(() ->
                        new State(NEW_RAMP_INDEX, defaultParameters, Palette.of(defaultParameters.generateColors()))));
    }

    /**
     * Returns the state with the stored parameters rebased on the base step's current color. Parameters are fitted for
     * a variant, or for a ramp that has none.
     */
    private State createState(int rampIndex, Ramp ramp, Palette colors) {
        RampParameters storedParameters = controller.getVariant().isPresent() ? null : ramp.shape();
        if (storedParameters == null
                && rampIndex == state.get().rampIndex()
                && colors.equals(state.get().colors())) {
            return state.get();
        }
        RampParameters parameters =
                storedParameters == null ? null : storedParameters.withBase(colors.get(storedParameters.getBaseStep()));
        return new State(
                rampIndex,
                parameters != null && parameters.isBaseOf(colors.toArray())
                        ? parameters
                        : RampParameters.fitToColors(colors.toArray()),
                colors);
    }
}
