package inkstack.testing;

import com.github.caciocavallosilano.cacio.ctc.CTCGraphicsDevice;
import com.github.caciocavallosilano.cacio.ctc.CTCToolkit;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.lang.reflect.Field;
import java.util.Locale;
import org.junit.platform.launcher.LauncherSession;
import org.junit.platform.launcher.LauncherSessionListener;

/**
 * On a machine with no display, installs Caciocavallo's toolkit before any test uses AWT. The library's own installer
 * needs a class that was removed from the JDK.
 */
public final class VirtualDisplay implements LauncherSessionListener {
    public static boolean isInUse() {
        return Boolean.getBoolean("inkstack.test.virtualDisplay");
    }

    @Override
    public void launcherSessionOpened(LauncherSession session) {
        if (isInUse()) {
            System.setProperty("cacio.managed.screensize", "1600x1000");

            try {
                GraphicsEnvironment environment = new VirtualScreenEnvironment(initializeHeadlessEnvironment());
                setStaticField(Class.forName("java.awt.GraphicsEnvironment$LocalGE"), "INSTANCE", environment);
                setStaticField(Toolkit.class, "toolkit", new CTCToolkit());
            } catch (ReflectiveOperationException exception) {
                throw new IllegalStateException(exception);
            }
        }
    }

    /**
     * Initializes AWT in two steps: it loads its window library only if not headless, and avoids connecting to X only
     * if headless.
     */
    private static GraphicsEnvironment initializeHeadlessEnvironment() throws ReflectiveOperationException {
        setStaticField(GraphicsEnvironment.class, "headless", false);
        Class.forName(Toolkit.class.getName());
        setStaticField(GraphicsEnvironment.class, "headless", true);
        GraphicsEnvironment headlessEnvironment = GraphicsEnvironment.getLocalGraphicsEnvironment();
        Object fontManager =
                Class.forName("sun.awt.FcFontManager").getConstructor().newInstance();
        setStaticField(Class.forName("sun.font.FontManagerFactory"), "instance", fontManager);
        setStaticField(GraphicsEnvironment.class, "headless", false);
        return headlessEnvironment;
    }

    /** Sets a static field through {@code Unsafe}, because reflection cannot set a static final field. */
    private static void setStaticField(Class<?> owner, String fieldName, Object value)
            throws ReflectiveOperationException {
        Class<?> unsafeClass = Class.forName("jdk.internal.misc.Unsafe");
        Object unsafe = unsafeClass.getMethod("getUnsafe").invoke(null);
        Object offset = unsafeClass
                .getMethod("staticFieldOffset", Field.class)
                .invoke(unsafe, owner.getDeclaredField(fieldName));
        Class.forName(owner.getName());
        unsafeClass
                .getMethod("putReference", Object.class, long.class, Object.class)
                .invoke(unsafe, owner, offset, value);
    }

    /** Adds the virtual screen to an environment that already has fonts and draws into images. */
    private static final class VirtualScreenEnvironment extends GraphicsEnvironment {
        private final GraphicsEnvironment headlessEnvironment;
        private final GraphicsDevice screen = new CTCGraphicsDevice();

        VirtualScreenEnvironment(GraphicsEnvironment headlessEnvironment) {
            this.headlessEnvironment = headlessEnvironment;
        }

        @Override
        public GraphicsDevice[] getScreenDevices() {
            return new GraphicsDevice[] {screen};
        }

        @Override
        public GraphicsDevice getDefaultScreenDevice() {
            return screen;
        }

        @Override
        public Graphics2D createGraphics(BufferedImage image) {
            return headlessEnvironment.createGraphics(image);
        }

        @Override
        public Font[] getAllFonts() {
            return headlessEnvironment.getAllFonts();
        }

        @Override
        public String[] getAvailableFontFamilyNames() {
            return headlessEnvironment.getAvailableFontFamilyNames();
        }

        @Override
        public String[] getAvailableFontFamilyNames(Locale locale) {
            return headlessEnvironment.getAvailableFontFamilyNames(locale);
        }
    }
}
