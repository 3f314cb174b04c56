package inkstack.scenegraph.runtime;

import inkstack.parameter.ParameterValues;
import inkstack.parameter.Vector3;
import inkstack.scenegraph.MotionProperties;
import inkstack.scenegraph.asset.SceneClock;
import java.util.List;

/** Evaluates an object of {@link MotionProperties} at the clock's time. */
final class MotionSampler {
    double x;
    double y;
    double z;
    double pitch;
    double yaw;
    double roll;

    /** Values with no offsets and no rotation give zeros, and do not request frames. */
    void sample(ParameterValues motion, SceneClock clock, int offsetMillis) {
        List<Vector3> offsets = motion.get(MotionProperties.OFFSETS);
        int period = motion.get(MotionProperties.PERIOD);
        int stepCount = motion.get(MotionProperties.STEPS);
        double phase = 0;
        if (offsets.size() > 1 || motion.has(MotionProperties.ROTATION)) {
            phase = stepCount == 0
                    ? clock.getPhase(period, offsetMillis)
                    : (double) clock.getStepInPeriod(stepCount, period, offsetMillis) / stepCount;
        }
        Vector3 rotation = motion.get(MotionProperties.ROTATION);
        pitch = rotation.x() * phase;
        yaw = rotation.y() * phase;
        roll = rotation.z() * phase;
        double keyPosition = phase * Math.max(0, offsets.size() - 1);
        int keyIndex = (int) keyPosition;
        Vector3 start = offsets.isEmpty() ? Vector3.ZERO : offsets.get(keyIndex);
        Vector3 end = keyIndex + 1 < offsets.size() ? offsets.get(keyIndex + 1) : start;
        double fraction = keyPosition - keyIndex;
        x = start.x() + (end.x() - start.x()) * fraction;
        y = start.y() + (end.y() - start.y()) * fraction;
        z = start.z() + (end.z() - start.z()) * fraction;
    }
}
