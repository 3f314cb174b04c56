package inkstack.ui.widgets;

/** Sums the fractional steps that a trackpad reports into integer steps. */
public final class StepAccumulator {
    private double remainder;

    /** Adds {@code steps}, and removes and returns the integer part of the sum. */
    public int addSteps(double steps) {
        remainder += steps;
        int stepCount = (int) remainder;
        remainder -= stepCount;
        return stepCount;
    }

    public void reset() {
        remainder = 0;
    }
}
