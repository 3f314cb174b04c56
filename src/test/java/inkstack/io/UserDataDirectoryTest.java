package inkstack.io;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UserDataDirectoryTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            Linux,      /home/a,      XDG_DATA_HOME, '',            /home/a/.local/share/inkstack
            Linux,      /home/a,      XDG_DATA_HOME, /data/,        /data/inkstack
            FreeBSD,    /home/a,      APPDATA,       /data,         /home/a/.local/share/inkstack
            Mac OS X,   /Users/a,     XDG_DATA_HOME, /data,         /Users/a/Library/Application Support/Inkstack
            Windows 11, C:\\Users\\a, APPDATA,       D:\\Roaming,   D:\\Roaming\\Inkstack\\data
            Windows 11, C:\\Users\\a, XDG_DATA_HOME, D:\\Elsewhere, C:\\Users\\a\\AppData\\Roaming\\Inkstack\\data
            """)
    void resolvesDataDirectory(String osName, String userHome, String variable, String value, String expected)
            throws IOException {
        try (FileSystem fileSystem =
                Jimfs.newFileSystem(osName.startsWith("Windows") ? Configuration.windows() : Configuration.unix())) {
            assertThat(UserDataDirectory.resolveDataDirectory(
                            osName, Map.of(variable, value), fileSystem.getPath(userHome)))
                    .hasToString(expected);
        }
    }
}
