package inkstack.scenegraph.asset;

import inkstack.scene.Degrees;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a state and a facing from tag names such as {@code walk-down}, {@code Idle NE} and {@code runLeft}. */
final class TagNameParser {
    private static final Pattern WORD_BREAK = Pattern.compile(
            "[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?i)(?<=walk|run|idle|jump)(?=(?:up|down|left|right)\\b)");
    private static final Pattern DIRECTION =
            Pattern.compile("(down|south|front|s)?(up|north|back|n)?(right|east|side|e)?(left|west|w)?");
    private static final Pattern STATE =
            Pattern.compile("(idle|stand(?:ing)?)|(walk(?:ing|cycle)?|run(?:ning|cycle)?|move|moving)|(jump(?:ing)?)");

    /** @param action the words that are not directions, which tags that differ only in facing have in common */
    record Result(String action, PoseTable.Row row) {}

    private TagNameParser() {}

    static Result parse(String tagName) {
        double towardViewer = 0;
        double rightward = 0;
        MovementState state = null;
        StringBuilder action = new StringBuilder();
        for (String token : WORD_BREAK.split(tagName, -1)) {
            String word = token.toLowerCase(Locale.ROOT);
            Matcher direction = DIRECTION.matcher(word);
            if (direction.matches()) {
                towardViewer += (direction.group(1) != null ? 1 : 0) - (direction.group(2) != null ? 1 : 0);
                rightward += (direction.group(3) != null ? 1 : 0) - (direction.group(4) != null ? 1 : 0);
                continue;
            }
            int compassIndex = PoseTable.COMPASS_POINTS.indexOf(word);
            if (compassIndex >= 0) {
                double degrees = 360.0 * compassIndex / PoseTable.COMPASS_POINTS.size();
                towardViewer += Degrees.cos(degrees);
                rightward += Degrees.sin(degrees);
                continue;
            }
            action.append(word);
            Matcher stateWord = STATE.matcher(word);
            if (stateWord.matches()) {
                state = stateWord.group(1) != null
                        ? MovementState.IDLE
                        : stateWord.group(2) != null ? MovementState.WALK : MovementState.JUMP;
            }
        }
        Integer facing = towardViewer == 0 && rightward == 0
                ? null
                : (int) Math.round(Math.toDegrees(StrictMath.atan2(rightward, towardViewer)));
        return new Result(action.toString(), new PoseTable.Row(tagName, state, facing));
    }
}
