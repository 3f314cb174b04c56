local pixel = app.pixelColor.rgba(11, 22, 33, 44)
local sprite = Sprite(2, 2)
app.image:drawPixel(1, 0, pixel)
sprite:newFrame()
sprite.properties = { list = { 1, 2.5, "😀" }, origin = Point(1, -2), nested = { flag = false } }
app.layer.properties("author/plugin").count = 1 << 40
sprite:newTileset().baseIndex = 7
sprite:saveAs("hero.aseprite")
assert(not sprite.isModified and app.fs.fileName(sprite.filename) == "hero.aseprite")
sprite:close()
assert(app.sprite == nil and not sprite.isValid and app.open("missing.png") == nil)

sprite = app.open("hero.aseprite")
assert(sprite.colorMode == ColorMode.RGB and Image(sprite):getPixel(1, 0) == pixel and sprite.tilesets[1].baseIndex == 7)
assert(sprite.properties.list[3] == "😀" and sprite.properties.origin == Point(1, -2) and sprite.properties.nested.flag == false)
assert(app.layer.properties("author/plugin").count == 1 << 40 and #app.layer.properties == 0)

sprite:saveCopyAs("frames/hero.png")
assert(table.concat(app.fs.listFiles("frames"), " ") == "hero1.png hero2.png")
app.command.ExportSpriteSheet { type = SpriteSheetType.VERTICAL, textureFilename = "sheet.png", dataFilename = "sheet.json" }
assert(Image { fromFile = "sheet.png" }:getPixel(1, 2) == pixel)
assert(json.decode(io.open("sheet.json"):read("a")).meta.size.h == 4)

local palette = Palette(2)
palette:setColor(1, Color(5, 6, 7))
palette:saveAs("colors.gpl")
assert(Palette { fromFile = "colors.gpl" }:getColor(1) == Color(5, 6, 7))
print "passed"
