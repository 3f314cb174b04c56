package inkstack.io.container;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import inkstack.document.InvalidRequestException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ContainerTest {
    private static final byte[] ZEROS = new byte[100_000];

    @Test
    void readsZipEntriesUpToTheirLimit() {
        ZipArchive archive =
                new ZipArchive(ZipFixtures.createArchive(Map.of("données/a", "text".getBytes(UTF_8), "zeros", ZEROS)));
        assertThat(archive.readEntry("données/a", 4)).asString(UTF_8).isEqualTo("text");
        assertThat(archive.readEntry("zeros", ZEROS.length)).isEqualTo(ZEROS);
        assertThatThrownBy(() -> archive.readEntry("zeros", 99_999))
                .hasMessage("archive entry “zeros” has 100000 bytes; expected at most 99999");
        assertThatThrownBy(() -> archive.readEntry("../pom.xml", 1)).hasMessage("archive has no entry “../pom.xml”");
    }

    @Test
    void rejectsZipEntriesWhoseDeclaredSizeIsWrong() {
        byte[] file = ZipFixtures.createArchive(Map.of("zeros", ZEROS));
        int sizeOffset = new String(file, ISO_8859_1).indexOf("PK\1\2") + 24;
        ByteBuffer fields = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        fields.putInt(sizeOffset, 10);
        assertThatThrownBy(() -> new ZipArchive(file).readEntry("zeros", 10)).hasMessageContaining("is corrupt");
        fields.putInt(sizeOffset, 2_000_000_000);
        assertThatThrownBy(() -> new ZipArchive(file).readEntry("zeros", Long.MAX_VALUE))
                .hasMessageContaining("cannot expand to");
        fields.putInt(sizeOffset - 4, file.length + 1);
        assertThatThrownBy(() -> new ZipArchive(file)).hasMessageContaining("entries exceed the file size");
        assertThatThrownBy(() -> new ZipArchive(Arrays.copyOf(file, 100))).hasMessageContaining("truncated");
    }

    @Test
    void parsesXmlWithByteOrderMarkDoctypeAndComments() {
        XmlElement root = parseXml("\ufeff<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'missing.dtd'><!-- c -->"
                + "<map w='3' name='a&amp;é'><data>1,<![CDATA[2]]></data><data x='NaN'/></map>");
        assertThat(root.getInt("w")).isEqualTo(3);
        assertThat(root.getInt("h", 7)).isEqualTo(7);
        assertThat(root.getString("name")).isEqualTo("a&é");
        assertThat(root.getChildren("data")).extracting(XmlElement::text).containsExactly("1,2", "");
        assertThatThrownBy(() -> root.children().getLast().getInt("x"))
                .hasMessage("attribute “x” of <data> is “NaN”; expected a number");
    }

    @Test
    void rejectsXmlEntitiesAndDeepNesting(@TempDir Path directory) throws IOException {
        Path external = Files.writeString(directory.resolve("external.txt"), "text");
        for (String document : new String[] {
            "<!DOCTYPE a [<!ENTITY e SYSTEM '" + external.toUri() + "'>]><a>&e;</a>",
            "<!DOCTYPE a [<!ENTITY e 'text'>]><a b='&e;'/>",
            "<a>".repeat(300) + "</a>".repeat(300),
            ""
        }) {
            assertThatThrownBy(() -> parseXml(document))
                    .isInstanceOf(InvalidRequestException.class)
                    .hasMessageStartingWith("invalid XML");
        }
    }

    @Test
    void reportsInvalidUtf8InXmlWithoutPrinting() {
        PrintStream standardError = System.err;
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setErr(new PrintStream(output, true, UTF_8));
        try {
            assertThatThrownBy(() -> XmlElement.parse("<a b='é'/>".getBytes(ISO_8859_1)))
                    .isInstanceOf(InvalidRequestException.class)
                    .hasMessageContainingAll("invalid XML", "UTF-8");
        } finally {
            System.setErr(standardError);
        }
        assertThat(output.toString(UTF_8)).doesNotContain("Fatal Error");
        assertThat(XmlElement.parse("<?xml version='1.0' encoding='ISO-8859-1'?><a b='é'/>".getBytes(ISO_8859_1))
                        .getString("b"))
                .isEqualTo("é");
    }

    @Test
    void decompressesZstandardOnlyToTheExpectedLength() {
        byte[] compressed = Zstd.compress(new byte[] {1, 2, 3});
        byte[] target = new byte[5];
        Zstandard.decompress(compressed, target, 1, 3);
        assertThat(target).containsExactly(0, 1, 2, 3, 0);
        for (int length : new int[] {2, 4}) {
            assertThatThrownBy(() -> Zstandard.decompress(compressed, target, 0, length))
                    .isInstanceOf(InvalidRequestException.class);
        }
    }

    private static XmlElement parseXml(String text) {
        return XmlElement.parse(text.getBytes(UTF_8));
    }
}
