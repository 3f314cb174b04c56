package inkstack.testing;

import java.awt.AWTEvent;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.MouseInfo;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.lang.reflect.Field;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.assertj.swing.core.BasicRobot;
import org.assertj.swing.core.Settings;

/**
 * A robot whose input methods return only after the event thread receives the event. AssertJ Swing waits for an empty
 * event queue, which misses events still in the X server or window manager, so tests would race on a loaded machine.
 */
final class SynchronousRobot extends Robot {
    /** The timeout for input that no window receives, such as a drag so short that AWT treats it as part of a click. */
    private static final int TIMEOUT_MILLIS = 2000;

    private static final ObservingEventQueue EVENT_QUEUE = new ObservingEventQueue();

    private final Settings settings;

    private SynchronousRobot(Settings settings) throws AWTException {
        this.settings = settings;
    }

    /** Creates an AssertJ Swing robot and replaces its AWT robot by reflection, since it has no API for that. */
    static org.assertj.swing.core.Robot create() throws AWTException, ReflectiveOperationException {
        org.assertj.swing.core.Robot robot = BasicRobot.robotWithNewAwtHierarchy();
        robot.settings().delayBetweenEvents(1);
        robot.settings().eventPostingDelay(1);
        Object generator = getAccessibleField(robot, "eventGenerator").get(robot);
        getAccessibleField(generator, "robot").set(generator, new SynchronousRobot(robot.settings()));
        return robot;
    }

    private static Field getAccessibleField(Object owner, String name) throws NoSuchFieldException {
        Field field = owner.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }

    @Override
    public synchronized void mouseMove(int x, int y) {
        Point target = new Point(x, y);
        if (target.equals(MouseInfo.getPointerInfo().getLocation())) {
            // No event is expected, but a new robot on the virtual display must still record the position.
            super.mouseMove(x, y);
        } else {
            sendAndAwait(
                    () -> super.mouseMove(x, y),
                    event -> event instanceof MouseEvent mouse
                            && mouse.getLocationOnScreen().equals(target));
        }
    }

    @Override
    public synchronized void mousePress(int buttons) {
        sendAndAwait(() -> super.mousePress(buttons), event -> event.getID() == MouseEvent.MOUSE_PRESSED);
    }

    @Override
    public synchronized void mouseRelease(int buttons) {
        sendAndAwait(() -> super.mouseRelease(buttons), event -> event.getID() == MouseEvent.MOUSE_RELEASED);
    }

    @Override
    public synchronized void mouseWheel(int notches) {
        sendAndAwait(() -> super.mouseWheel(notches), event -> event.getID() == MouseEvent.MOUSE_WHEEL);
    }

    /** Only the release is awaited, because a held key auto-repeats. */
    @Override
    public synchronized void keyRelease(int key) {
        sendAndAwait(() -> super.keyRelease(key), event -> event.getID() == KeyEvent.KEY_RELEASED);
    }

    private void sendAndAwait(Runnable input, Predicate<AWTEvent> isExpectedEvent) {
        CountDownLatch receivedLatch = new CountDownLatch(1);
        EVENT_QUEUE.listener = event -> {
            if (isExpectedEvent.test(event)) {
                receivedLatch.countDown();
            }
        };
        input.run();
        boolean withinDoubleClick = settings.delayBetweenEvents() == 0;
        try {
            if (!withinDoubleClick) {
                var _ = receivedLatch.await(TIMEOUT_MILLIS, TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException exception) {
            throw new IllegalStateException(exception);
        }
    }

    /** Observes each event before any dispatcher can consume it. */
    private static final class ObservingEventQueue extends EventQueue {
        volatile Consumer<AWTEvent> listener = _ -> {};

        ObservingEventQueue() {
            Toolkit.getDefaultToolkit().getSystemEventQueue().push(this);
        }

        @Override
        protected void dispatchEvent(AWTEvent event) {
            listener.accept(event);
            super.dispatchEvent(event);
        }
    }
}
