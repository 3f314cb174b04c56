package inkstack.generate;

import inkstack.document.InvalidRequestException;
import inkstack.document.Sprite;
import inkstack.style.StyleAutoFixer;
import inkstack.style.StyleChecker;
import inkstack.style.StyleFinding;
import inkstack.style.StyleProfile;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs generators with one palette, and enforces its style's exact rules on every result. Thread-safe. */
public final class GeneratorRunner {
    private static final int MAX_ATTEMPTS = 8;

    private final GeneratorPalette palette;
    private final @Nullable StyleProfile exactProfile;

    public GeneratorRunner(GeneratorPalette palette) {
        this.palette = palette;
        exactProfile =
                palette.getProfile().map(StyleProfile::withErrorRulesOnly).orElse(null);
    }

    /**
     * Generates a sprite, merges excess colors and applies automatic fixes, retrying while a violation remains.
     *
     * @throws InvalidRequestException if every attempt violates the style
     */
    public Sprite generate(SpriteGenerator generator, Seed seed) {
        SeededRandom random = SeededRandom.of(seed);
        if (exactProfile == null) {
            return generator.generate(random, palette);
        }
        StyleChecker checker = new StyleChecker(exactProfile);
        String violationMessage = "";
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Sprite generated = ColorCountReducer.reduceColors(
                    generator.generate(attempt == 0 ? random : random.fork("attempt " + attempt), palette),
                    palette.getMaxColors());
            if (checker.checkAllFrames(generated).isEmpty()) {
                return generated;
            }
            Sprite repaired = StyleAutoFixer.fixAllFrames(generated, exactProfile);
            List<StyleFinding> remainingFindings = checker.checkAllFrames(repaired);
            if (remainingFindings.isEmpty()) {
                return repaired;
            }
            violationMessage = remainingFindings.getFirst().getMessage();
        }
        throw new InvalidRequestException("no generated " + generator.getName() + " satisfies the style “"
                + exactProfile.getName() + "” after " + MAX_ATTEMPTS + " attempts: " + violationMessage);
    }
}
