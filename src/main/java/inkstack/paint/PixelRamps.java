package inkstack.paint;

import inkstack.color.Ramp;
import inkstack.color.RampLookup;
import inkstack.raster.IndexedImage;
import java.util.List;
import java.util.Optional;

/** Resolves the ramp of a pixel whose color is in several ramps. */
public final class PixelRamps {
    /** In pixels. */
    private static final int MAX_RADIUS = 4;

    private PixelRamps() {}

    /**
     * Returns the ramp of pixel ({@code x}, {@code y}), which must be inside {@code image}. Of several ramps, it is the
     * one with the most pixels at the smallest distance that decides, and the first if none does.
     */
    public static Optional<Ramp> findRamp(RampLookup ramps, IndexedImage image, int x, int y) {
        int index = image.get(x, y);
        List<Ramp> candidates = ramps.getRamps(index);
        if (candidates.size() < 2) {
            return ramps.findRamp(index);
        }
        int[] votes = new int[candidates.size()];
        int best = 0;
        for (int radius = 1; radius <= MAX_RADIUS; radius++) {
            // The four sides of the diamond at this Manhattan distance.
            for (int offset = 0; offset < radius; offset++) {
                int remainder = radius - offset;
                addVotes(candidates, votes, image, index, x + offset, y - remainder);
                addVotes(candidates, votes, image, index, x + remainder, y + offset);
                addVotes(candidates, votes, image, index, x - offset, y + remainder);
                addVotes(candidates, votes, image, index, x - remainder, y - offset);
            }
            best = 0;
            boolean isTied = false;
            for (int candidate = 1; candidate < votes.length; candidate++) {
                if (votes[candidate] >= votes[best]) {
                    isTied = votes[candidate] == votes[best];
                    best = isTied ? best : candidate;
                }
            }
            if (!isTied) {
                break;
            }
        }
        return Optional.of(candidates.get(best));
    }

    private static void addVotes(List<Ramp> candidates, int[] votes, IndexedImage image, int ownIndex, int x, int y) {
        if (x < 0 || y < 0 || x >= image.getWidth() || y >= image.getHeight()) {
            return;
        }
        int index = image.get(x, y);
        if (index != ownIndex && index != image.getTransparentIndex()) {
            for (int candidate = 0; candidate < votes.length; candidate++) {
                votes[candidate] += candidates.get(candidate).indices().contains(index) ? 1 : 0;
            }
        }
    }
}
