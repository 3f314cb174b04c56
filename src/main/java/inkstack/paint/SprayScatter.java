package inkstack.paint;

import inkstack.raster.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Scatters brush stamps uniformly over a disc. */
public record SprayScatter(int diameter, int stampCount) {
    public List<Point> scatter(Point center, Random random) {
        List<Point> points = new ArrayList<>(stampCount);
        for (int i = 0; i < stampCount; i++) {
            double distance = Math.sqrt(random.nextDouble()) * (diameter - 1) / 2;
            double angle = random.nextDouble() * 2 * Math.PI;
            points.add(center.translate(
                    (int) Math.round(distance * Math.cos(angle)), (int) Math.round(distance * Math.sin(angle))));
        }
        return points;
    }
}
