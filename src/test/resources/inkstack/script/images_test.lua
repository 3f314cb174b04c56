local rgba = app.pixelColor.rgba
local red, blue = rgba(255, 0, 0), rgba(0, 0, 255)

local image = Image(3, 2)
assert(image:isEmpty() and image.rowStride == 12)
image:drawPixel(2.5, 1, Color(255, 0, 0))
image:drawPixel(3, 0, red)
assert(image:shrinkBounds() == Rectangle(2, 1, 1, 1) and image.bytes:sub(-4) == "\255\0\0\255")
image:flip()
assert(image:getPixel(0, 1) == red and Image(image, Rectangle(-1, 1, 2, 1)):getPixel(1, 0) == red)
image:resize(6, 4)
assert(image:shrinkBounds() == Rectangle(0, 2, 2, 2))
local overlay = Image(2, 2)
overlay:clear(blue)
image:drawImage(overlay, Point(1, 3), 255, BlendMode.ADDITION)
assert(image:getPixel(1, 3) == rgba(255, 0, 255) and image:getPixel(2, 3) == blue and image:getPixel(0, 3) == red)
local visited = {}
for pixel in image:pixels(Rectangle(4, 2, 9, 9)) do visited[#visited + 1] = pixel.x .. pixel.y end
assert(table.concat(visited, " ") == "42 52 43 53")
for _ in image:pixels(Rectangle(9, 9, 1, 1)) do error("outside") end
local gradient = Image(2, 1)
gradient.bytes = string.pack("<I4I4", rgba(200, 0, 0), rgba(0, 0, 100))
gradient:resize { width = 3, height = 1, method = "bilinear" }
assert(gradient:getPixel(1, 0) == rgba(100, 0, 50) and gradient:getPixel(2, 0) == rgba(0, 0, 100))

-- More colors than a palette holds stay exact, through palette changes too.
local sprite = Sprite(32, 32)
local colorCount, stored = #sprite.palettes[1], app.image
for pixel in stored:pixels() do
  pixel(rgba(pixel.x * 8, pixel.y * 8, 7, 200))
  if pixel.x == 3 then sprite.layers[1].name = "Edited" end
end
stored:drawPixel(0, 0, sprite.palettes[1]:getColor(5))
local expected = stored:clone()
assert(#sprite.palettes[1] == colorCount and expected:getPixel(31, 1) == rgba(248, 8, 7, 200))
sprite.palettes[1]:setColor(5, Color(1, 1, 1))
assert(Image(sprite):isEqual(expected))
sprite:setPalette(Palette(1))
assert(Image(sprite):isEqual(expected) and stored:isEqual(expected))
app.transaction(function() stored:clear() end)
assert(Image(sprite):isEmpty())
app.undo()
assert(stored:isEqual(expected))
assert(not pcall(app.transaction, function() stored:drawPixel(1, 1, red) error("stop") end) and stored:isEqual(expected))

sprite = Sprite(2, 1, ColorMode.INDEXED)
sprite.palettes[1]:setColor(3, Color(9, 8, 7))
app.image:drawPixel(0, 0, Color(9, 8, 7))
app.image:drawPixel(1, 0, 40)
assert(app.image.bytes == "\3\40" and Color(3).red == 9)
local rendered = Image(2, 1)
rendered:drawSprite(sprite, 1)
assert(rendered:getPixel(0, 0) == rgba(9, 8, 7))

Sprite(1, 1, ColorMode.GRAY).cels[1].image:drawPixel(0, 0, app.pixelColor.graya(100, 50))
assert(Image(app.sprite).bytes == "\100\50")
print "passed"
