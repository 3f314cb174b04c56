package inkstack.app;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Copies a jar for the installer, and adds stack map frames to its classes from before Java 6, such as those of picocli
 * and JOML. A CDS archive with linked classes excludes those, and the JVM would parse and verify them on each start.
 */
public final class ClassVersionUpgrader {
    private ClassVersionUpgrader() {}

    /** Takes two arguments: the source jar, which must be on the class path, and the target jar, which must not exist. */
    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Files.copy(Path.of(args[0]), Path.of(args[1])));
                Stream<Path> entries = Files.walk(jar.getPath("/"))) {
            for (Path entry :
                    entries.filter(path -> path.toString().endsWith(".class")).toList()) {
                ClassModel model = ClassFile.of().parse(entry);
                if (model.majorVersion() < ClassFile.JAVA_6_VERSION) {
                    Files.write(entry, upgradeClass(model));
                }
            }
        }
    }

    private static byte[] upgradeClass(ClassModel model) {
        ClassTransform setVersion = (builder, element) -> builder.with(
                element instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_6_VERSION, 0) : element);
        return ClassFile.of(
                        ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                        ClassFile.ClassHierarchyResolverOption.of(
                                ClassHierarchyResolver.ofClassLoading(ClassVersionUpgrader.class.getClassLoader())))
                .transformClass(
                        model, setVersion.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL)));
    }
}
