package inkstack.io.layered;

import static inkstack.io.awt.PluginFixtures.parseHex;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import inkstack.io.InMemoryOutput;
import inkstack.io.core.ByteWriter;
import inkstack.io.encode.EncodableImage;
import inkstack.io.encode.PngWriter;
import inkstack.raster.ArgbImage;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;

/** Small files in the layouts that each editor writes. JSON uses single quotes here. */
public final class LayeredFixtures {
    static final int RED = 0xffff0000;
    static final int BLUE = 0xff0000ff;
    private static final String RED_BLUE = "ff0000ff 0000ffff";

    private LayeredFixtures() {}

    /** 2×1: a half-opaque multiplying blue pixel at x = 1 in a group, above a red layer. */
    public static Map<String, byte[]> createOpenRaster() {
        return Map.of(
                "stack.xml",
                """
                <image w="2" h="1"><stack>
                  <stack name="Arm" isolation="auto">
                    <layer name="Shade" src="data/b.png" x="1" opacity="0.5" composite-op="svg:multiply"/>
                  </stack>
                  <layer name="Guide" src="data/b.png" visibility="hidden" edit-locked="true"/>
                  <layer name="Base" src="data/a.png"/>
                </stack></image>""".getBytes(UTF_8),
                "data/a.png",
                encodePng(2, RED, RED),
                "data/b.png",
                encodePng(1, BLUE));
    }

    /** 1×1 at 8 frames a second. The sheet holds frame 1 above frame 0, which is red. */
    public static byte[] createPiskel() {
        String layer =
                "{'name':'Body','opacity':1,'frameCount':2,'chunks':[{'layout':[[1,0]],'base64PNG':'data:image/png;base64,"
                        + Base64.getEncoder().encodeToString(encodePng(1, BLUE, RED)) + "'}]}";
        return encodeJson("{'modelVersion':2,'piskel':{'description':'Note','fps':8,'width':1,'height':1,'layers':['"
                + layer.replace("'", "\\'") + "'],'hiddenFrames':['']}}");
    }

    /** A 4×1 canvas of two cells with one red and blue tile, which the second cell flips. */
    public static Map<String, byte[]> createPyxel(String animations) {
        return Map.of(
                "docData.json",
                encodeJson("""
                {'palette':{'colors':{'1':'ffff0000','0':'ff00ff00','2':null}},'tileset':{'numTiles':1},'animations':{%s},
                 'canvas':{'width':4,'height':1,'tileWidth':2,'tileHeight':1,'layers':{
                  '0':{'name':'Top','hidden':true,'alpha':128,'blendMode':'add'},
                  '1':{'name':'Map','tileRefs':{'0':{'index':0},'1':{'index':0,'flipX':true}}}}}}""".formatted(animations)),
                "layer0.png",
                encodePng(4, 0, 0, 0, RED),
                "layer1.png",
                encodePng(4, RED, BLUE, BLUE, RED),
                "tile0.png",
                encodePng(2, RED, BLUE));
    }

    /** 3×1 and indexed: a 2×1 cel at x = 1 in a group, linked over two frames. */
    public static Map<String, byte[]> createPixelorama() {
        String cels = "'cels':[{'image_size':'Vector2i(2, 1)','offset':'(1, 0)','opacity':1},{}]";
        return Map.of(
                "data.json",
                encodeJson("""
                {'pxo_version':8,'size_x':3,'size_y':1,'color_mode':-1,'fps':10,
                 'layers':[{'name':'Body','type':0,'parent':1,'blend_mode':3,'link_sets':[{'cels':[0,1]}]},
                           {'name':'Group','type':1,'parent':-1,'blend_mode':-2}],
                 'frames':[{%s,'duration':1},{%s,'duration':2.5}],
                 'tags':[{'name':'run','color':'102030ff','from':2,'to':2}]}""".formatted(cels, cels)),
                "image_data/frames/1/layer_1",
                parseHex(RED_BLUE),
                "image_data/frames/1/indices_layer_1",
                parseHex("05 02"),
                "image_data/frames/2/layer_1",
                parseHex(RED_BLUE),
                "image_data/frames/2/indices_layer_1",
                parseHex("05 02"));
    }

    /** Version 0.10: 2×1, red and blue. */
    public static byte[] createJsonLinePixelorama() {
        return new ByteWriter()
                .writeBytes(encodeJson("{'pixelorama_version':'v0.10','size_x':2,'size_y':1,'layers':[{'name':'Body'}],"
                        + "'frames':[{'cels':[{}]}],'tags':[{'name':'run','color':'ff102030','from':1,'to':1}]}\n"))
                .writeBytes(parseHex(RED_BLUE))
                .toBytes();
    }

    /** Version 0.7.1, with the content of {@link #createJsonLinePixelorama}. */
    public static byte[] createRecordPixelorama() {
        byte[] color = parseHex("14000000 0e000000 8180803d 8180003e c1c0403e 0000803f");
        return new ByteWriter()
                .writeBytes("v0.7.1\n.\nBody\n\1\0\0".getBytes(UTF_8))
                .writeBytes(parseHex("08000000 13000000 00000000"))
                .writeBytes("END_GLOBAL_LAYERS\n--\n\2\0\1\0-\n".getBytes(UTF_8))
                .writeBytes(parseHex(RED_BLUE + "0000803f"))
                .writeBytes("END_LAYERS\nEND_FRAMES\nEND_GUIDES\n".getBytes(UTF_8))
                .writeBytes(color)
                .writeBytes(color)
                .writeBytes("\1\1END_BRUSHES\n.T/\nrun\n".getBytes(UTF_8))
                .writeBytes(color)
                .writeBytes("\1\1END_FRAME_TAGS\n".getBytes(UTF_8))
                .toBytes();
    }

    /** Returns Godot's compressed container, with blocks of 64 bytes. */
    public static byte[] compressBlocks(byte[] content) {
        ByteWriter file = new ByteWriter()
                .writeBytes("GCPF".getBytes(UTF_8))
                .writeInt32(2)
                .writeInt32(64)
                .writeInt32(content.length);
        ByteWriter blocks = new ByteWriter();
        for (int offset = 0; offset <= content.length; offset += 64) {
            byte[] block = Zstd.compress(Arrays.copyOfRange(content, offset, Math.min(content.length, offset + 64)));
            file.writeInt32(block.length);
            blocks.writeBytes(block);
        }
        return file.writeBytes(blocks.toBytes()).toBytes();
    }

    private static byte[] encodeJson(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    private static byte[] encodePng(int width, int... pixels) {
        return InMemoryOutput.capture(
                out -> PngWriter.write(EncodableImage.of(new ArgbImage(width, pixels.length / width, pixels)), out));
    }
}
