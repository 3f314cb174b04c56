package inkstack.raster;

import com.google.gson.annotations.SerializedName;
import org.jspecify.annotations.Nullable;

/** An integer pixel position; x increases rightward and y downward. */
public record Point(
        @SerializedName("x") int x, @SerializedName("y") int y) {
    /** The point (0, 0). */
    public static final Point ORIGIN = new Point(0, 0);

    /** Returns this point moved by (dx, dy). */
    public Point translate(int dx, int dy) {
        return new Point(x + dx, y + dy);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Point that && x == that.x && y == that.y;
    }

    /** Replaces the generated record hash, which collides for many points of a grid. */
    @Override
    public int hashCode() {
        return y * 0x9e3779b1 + x;
    }
}
