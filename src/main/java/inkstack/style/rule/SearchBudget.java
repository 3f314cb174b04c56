package inkstack.style.rule;

/** The limit on a search, in steps instead of seconds, so that results are deterministic. */
public enum SearchBudget {
    /** Fast enough to run during a stroke. */
    QUICK(1_500_000),
    THOROUGH(200_000_000);

    private final long maxSteps;

    SearchBudget(long maxSteps) {
        this.maxSteps = maxSteps;
    }

    public long getMaxSteps() {
        return maxSteps;
    }
}
