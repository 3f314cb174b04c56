package installer;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** Builds the package for this system into {@code target/installer}. Run {@code java installer/Installer.java} in the project's root. */
public final class Installer {
    private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");
    private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
    private static final String MODULES = "java.desktop,java.logging,java.sql,jdk.accessibility,jdk.unsupported";
    private static final Path JAR = Path.of("target/inkstack.jar");
    private static final Path ENGINE_JAR = Path.of("target/inkstack-engine.jar");
    private static final Path OUT = Path.of("target/installer");
    private static final Path WORK = OUT.resolve("work");
    private static final Path APP = WORK.resolve("app");
    private static final Path RUNTIME = WORK.resolve("runtime");
    private static final Path RESOURCES = WORK.resolve("resources");

    private Installer() {}

    public static void main(String[] args) throws Exception {
        deleteDirectory(OUT);
        Files.createDirectories(APP);
        Files.createDirectories(RESOURCES);
        runMaven("package", "-Dmaven.test.skip=true");
        runProcess(
                getToolPath("java"), "-cp", JAR, "inkstack.app.ClassVersionUpgrader", JAR, APP.resolve("inkstack.jar"));
        Files.copy(ENGINE_JAR, APP.resolve(ENGINE_JAR.getFileName()));
        collectLicenses(APP.resolve("licenses"));
        runProcess(
                getToolPath("jlink"),
                "--add-modules",
                MODULES,
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output",
                RUNTIME);
        runProcess(RUNTIME.resolve("bin/java"), "-Xshare:dump", "-Xlog:disable");
        listStartupClasses();
        Files.copy(Path.of("installer/commands.options"), APP.resolve("commands.options"));
        Files.write(APP.resolve("editor.options"), readEditorOptions());
        if (WINDOWS) {
            buildWindowsPackage();
        } else if (MAC) {
            buildMacPackage();
        } else {
            buildLinuxPackages();
        }
        deleteDirectory(WORK);
        try (Stream<Path> packages = Files.list(OUT)) {
            packages.sorted().forEach(System.out::println);
        }
    }

    private static void buildLinuxPackages() throws Exception {
        addShellFiles();
        for (String name : List.of("postinst", "prerm", "Inkstack.desktop")) {
            Files.copy(Path.of("installer/linux", name), RESOURCES.resolve(name));
        }
        Path icon = Files.write(WORK.resolve("inkstack.png"), renderIconPng(256));
        runJpackage("app-image", icon, WORK);
        runProcess(WORK.resolve("Inkstack/lib/app/archive-classes"));
        Files.createSymbolicLink(WORK.resolve("Inkstack/inkstack"), Path.of("lib/app/inkstack"));
        runProcess(
                "tar",
                "--owner=0",
                "--group=0",
                "-czf",
                OUT.resolve("inkstack-" + readVersion() + "-linux-" + System.getProperty("os.arch") + ".tar.gz"),
                "-C",
                WORK,
                "Inkstack");
        runJpackage(
                "deb",
                icon,
                OUT,
                "--file-associations",
                writeFileAssociation(icon),
                "--linux-shortcut",
                "--linux-package-deps",
                "libfontconfig1, fonts-dejavu-core",
                "--linux-app-category",
                "graphics");
    }

    private static void buildWindowsPackage() throws Exception {
        byte[] png = renderIconPng(256);
        ByteBuffer ico = ByteBuffer.allocate(22 + png.length).order(ByteOrder.LITTLE_ENDIAN);
        ico.put(new byte[] {0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 1, 0, 32, 0})
                .putInt(png.length)
                .putInt(22)
                .put(png);
        Path icon = Files.write(WORK.resolve("inkstack.ico"), ico.array());
        Files.copy(Path.of("installer/windows/inkstack.cmd"), APP.resolve("inkstack.cmd"));
        runJpackage(
                "msi",
                icon,
                OUT,
                "--file-associations",
                writeFileAssociation(icon),
                "--win-menu",
                "--win-menu-group",
                "Inkstack",
                "--win-dir-chooser");
    }

    private static void buildMacPackage() throws Exception {
        addShellFiles();
        byte[] png = renderIconPng(512);
        ByteBuffer icns = ByteBuffer.allocate(16 + png.length);
        icns.put("icns".getBytes(UTF_8))
                .putInt(16 + png.length)
                .put("ic09".getBytes(UTF_8))
                .putInt(8 + png.length)
                .put(png);
        Path icon = Files.write(WORK.resolve("inkstack.icns"), icns.array());
        runJpackage(
                "dmg",
                icon,
                OUT,
                "--file-associations",
                writeFileAssociation(icon),
                "--mac-package-identifier",
                "inkstack.editor");
    }

    private static void runJpackage(String type, Path icon, Path outputDirectory, Object... extraArguments)
            throws Exception {
        List<Object> command = new ArrayList<>(List.of(
                getToolPath("jpackage"),
                "--type",
                type,
                "--name",
                "Inkstack",
                "--app-version",
                readVersion(),
                "--vendor",
                "Inkstack",
                "--description",
                "A pixel-art editor with live 2.5D previews",
                "--input",
                APP,
                "--main-jar",
                "inkstack.jar",
                "--runtime-image",
                RUNTIME,
                "--resource-dir",
                RESOURCES,
                "--java-options",
                "-XX:MaxRAMPercentage=50",
                // The archives are made for compressed pointers, which half of a very large memory would turn off.
                "--java-options",
                "-XX:+UseCompressedOops",
                "--java-options",
                "-XX:-UsePerfData",
                "--icon",
                icon,
                "--dest",
                outputDirectory));
        if (WINDOWS || MAC) {
            // The menu entry starts the native launcher, which expands the variable. The JVM creates and renews this
            // archive when it exits.
            List<String> options = new ArrayList<>(readEditorOptions());
            options.add("-Xlog:disable");
            options.add("-XX:+AutoCreateSharedArchive");
            options.add("-XX:SharedArchiveFile=" + (WINDOWS ? "$LOCALAPPDATA" : "$HOME/Library/Caches")
                    + "/inkstack-editor.jsa");
            options.forEach(option -> command.addAll(List.of("--java-options", option)));
        }
        command.addAll(List.of(extraArguments));
        runProcess(command.toArray());
    }

    /** Returns the editor's JVM options. Windows and macOS apply thread priorities without any. */
    private static List<String> readEditorOptions() throws IOException {
        return Files.readAllLines(Path.of("installer/linux/editor.options")).stream()
                .filter(line -> line.startsWith("-") && !((WINDOWS || MAC) && line.contains("Priority")))
                .toList();
    }

    /** Adds the {@code inkstack} command, and its completion for bash and zsh. */
    private static void addShellFiles() throws Exception {
        addScript("installer/inkstack");
        addScript("installer/archive-classes");
        runProcess(createProcess(RUNTIME.resolve("bin/java"), "-jar", JAR, "completion")
                .redirectOutput(APP.resolve("completion.bash").toFile()));
    }

    private static void addScript(String source) throws IOException {
        Path script = Files.copy(Path.of(source), APP.resolve(Path.of(source).getFileName()));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    /** Lists the classes that start-up needs, from which the installed package makes its class-data archives. */
    private static void listStartupClasses() throws Exception {
        for (String workload : List.of("export", "batch", "render", "editor")) {
            runProcess(
                    RUNTIME.resolve("bin/java"),
                    "--enable-native-access=ALL-UNNAMED",
                    "-XX:DumpLoadedClassList=" + APP.resolve(workload + ".classes"),
                    "-cp",
                    APP.resolve("inkstack.jar"),
                    "inkstack.app.CdsTrainingRun",
                    workload,
                    WORK.resolve("warm-up"));
        }
    }

    /** Copies each library's license file or, where its jar has none, the notice at the top of its sources. */
    private static void collectLicenses(Path directory) throws Exception {
        Path jars = WORK.resolve("libraries");
        String copy = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies";
        runMaven(copy, "-DincludeScope=runtime", "-DoutputDirectory=" + jars);
        runMaven(copy, "-DincludeScope=runtime", "-DoutputDirectory=" + jars, "-Dclassifier=sources");
        Files.createDirectories(directory);
        Files.copy(Path.of("installer/NOTICES.md"), directory.resolve("NOTICES.md"));
        try (Stream<Path> files = Files.list(jars)) {
            for (Path jar : files.sorted().toList()) {
                Path notice =
                        directory.resolve(jar.getFileName().toString().replaceFirst("(-sources)?\\.jar$", ".txt"));
                String text = readLicense(jar);
                if (text.length() > (Files.exists(notice) ? Files.size(notice) : 0)) {
                    Files.writeString(notice, text);
                }
            }
        }
    }

    private static String readLicense(Path jar) throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> entries = Files.walk(zip.getPath("/"))) {
            for (Path entry : entries.filter(Files::isRegularFile).sorted().toList()) {
                String text = entry.toString().matches(".*(LICENSE(\\.txt)?|\\.java)")
                        ? new String(Files.readAllBytes(entry), UTF_8)
                        : "";
                String notice = !entry.toString().endsWith(".java")
                        ? text
                        : text.substring(text.indexOf("/*") + 1, text.indexOf("*/") + 1);
                if (notice.contains("Copyright") || notice.contains("License")) {
                    return notice;
                }
            }
            return "";
        }
    }

    private static Path writeFileAssociation(Path icon) throws IOException {
        return Files.writeString(
                WORK.resolve("aseprite.properties"),
                "extension=aseprite\nmime-type=image/x-aseprite\ndescription=Aseprite sprite\nicon="
                        + icon.toString().replace('\\', '/') + "\n");
    }

    /** Renders the icon with the SVG library in the jar that was just built. */
    private static byte[] renderIconPng(int side) throws Exception {
        System.setProperty("java.awt.headless", "true");
        try (URLClassLoader jar = new URLClassLoader(new URL[] {JAR.toUri().toURL()})) {
            Object image = jar.loadClass("com.formdev.flatlaf.extras.FlatSVGUtils")
                    .getMethod("svg2image", String.class, int.class, int.class)
                    .invoke(null, "/icons/inkstack.svg", side, side);
            ByteArrayOutputStream png = new ByteArrayOutputStream();
            ImageIO.write((BufferedImage) image, "png", png);
            return png.toByteArray();
        }
    }

    private static String readVersion() throws IOException {
        try (JarFile jar = new JarFile(JAR.toFile())) {
            return jar.getManifest().getMainAttributes().getValue("Implementation-Version");
        }
    }

    private static Path getToolPath(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name);
    }

    private static void runMaven(String... args) throws Exception {
        runProcess(Stream.concat(Stream.of(WINDOWS ? "mvn.cmd" : "mvn", "--batch-mode", "--quiet"), Stream.of(args))
                .toArray());
    }

    private static ProcessBuilder createProcess(Object... arguments) {
        return new ProcessBuilder(Stream.of(arguments).map(Object::toString).toList()).inheritIO();
    }

    private static void runProcess(Object... arguments) throws Exception {
        runProcess(createProcess(arguments));
    }

    private static void runProcess(ProcessBuilder command) throws Exception {
        if (command.start().waitFor() != 0) {
            throw new IOException("failed: " + String.join(" ", command.command()));
        }
    }

    private static void deleteDirectory(Path directory) throws IOException {
        if (Files.exists(directory)) {
            try (Stream<Path> files = Files.walk(directory)) {
                for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(file);
                }
            }
        }
    }
}
