package inkstack.editor.tools;

import inkstack.editor.ObservableProperty;
import inkstack.editor.UserPreferences;
import inkstack.paint.Brush;

/** What pen pressure controls. Full pressure paints as a mouse does, except with the shading ink. */
public final class PressureOptions {
    public static final int MAX_RAMP_STEPS = 8;

    /** Whether the size runs from {@link #minSize} to that of the brush. */
    public final ObservableProperty<Boolean> controlsSize;

    public final ObservableProperty<Integer> minSize;

    /** Whether a light touch paints only some pixels, in a 4×4 Bayer pattern. */
    public final ObservableProperty<Boolean> controlsDensity;

    /** Whether a light touch paints another step of the color's ramp, and a firm one shades by more steps. */
    public final ObservableProperty<Boolean> controlsRampStep;

    public final ObservableProperty<Integer> rampSteps;

    /** Whether a light touch paints a darker step instead of a lighter one. */
    public final ObservableProperty<Boolean> lightTouchDarkens;

    /** The sensor value that counts as no pressure, in percent. */
    public final ObservableProperty<Integer> minThresholdPercent;

    /** The sensor value that counts as full pressure, in percent. */
    public final ObservableProperty<Integer> maxThresholdPercent;

    PressureOptions(UserPreferences preferences) {
        controlsSize = preferences.createBooleanProperty("pressure.size", true);
        minSize = preferences.createIntProperty("pressure.min-size", 1, 1, Brush.MAX_SIZE);
        controlsDensity = preferences.createBooleanProperty("pressure.density", false);
        controlsRampStep = preferences.createBooleanProperty("pressure.ramp", false);
        rampSteps = preferences.createIntProperty("pressure.ramp-steps", 2, 1, MAX_RAMP_STEPS);
        lightTouchDarkens = preferences.createBooleanProperty("pressure.ramp-darkens", false);
        minThresholdPercent = preferences.createIntProperty("pressure.min-threshold", 10, 0, 100);
        maxThresholdPercent = preferences.createIntProperty("pressure.max-threshold", 90, 0, 100);
    }

    /** Maps {@code sensorValue} between the thresholds to 0–1. A maximum at or below the minimum makes a step function. */
    double normalizePressure(double sensorValue) {
        int min = minThresholdPercent.get();
        return Math.clamp((sensorValue * 100 - min) / Math.max(1, maxThresholdPercent.get() - min), 0, 1);
    }
}
