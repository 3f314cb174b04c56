package inkstack.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ClassVersionUpgraderTest {
    @Test
    void upgradedClassPassesTypeCheckingVerifier(@TempDir Path directory) throws Exception {
        Path source = Path.of(CommandLine.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        Path target = directory.resolve("upgraded.jar");
        ClassVersionUpgrader.main(new String[] {source.toString(), target.toString()});
        try (FileSystem jar = FileSystems.newFileSystem(target)) {
            ClassModel model = ClassFile.of().parse(jar.getPath("picocli/CommandLine.class"));
            assertThat(model.majorVersion()).isEqualTo(50);
            assertThat(ClassFile.of().verify(model)).isEmpty();
        }
    }
}
