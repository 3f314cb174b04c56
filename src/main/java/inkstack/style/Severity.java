package inkstack.style;

import inkstack.util.Keyed;

/** The severity of a finding. {@link #toString} returns the name used in reports. */
public enum Severity implements Keyed {
    /** A hard constraint is violated. */
    ERROR("error"),
    /** A suggestion about technique, which the artist may dismiss. */
    ADVICE("advice");

    private final String key;

    Severity(String key) {
        this.key = key;
    }

    @Override
    public String getKey() {
        return key;
    }

    @Override
    public String toString() {
        return getKey();
    }
}
