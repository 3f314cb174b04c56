local orange, teal = Color(201, 99, 3), Color(3, 99, 101)

local function assertPixels(expected)
  local symbols = { [0] = ".", [orange.rgbaPixel] = "o", [teal.rgbaPixel] = "t" }
  local actual = ""
  for pixel in Image(app.sprite):pixels() do
    actual = actual .. (pixel.x == 0 and pixel.y > 0 and " " or "") .. (symbols[pixel()] or "?")
  end
  if actual ~= expected then error("the pixels are " .. actual .. "; expected " .. expected, 2) end
end

local sprite = Sprite(4, 3)
app.useTool { tool = "rectangle", color = orange, points = { Point(0, 0), Point(2, 2) } }
app.useTool { tool = "paint_bucket", color = teal, points = { Point(1, 1) } }
assertPixels "ooo. oto. ooo."
assert(app.cel.bounds == Rectangle(0, 0, 3, 3))
app.useTool { tool = "eraser", points = { Point(0, 0), Point(0, 2) } }
app.command.Flip { orientation = "horizontal" }
assertPixels ".oo. .ot. .oo."
app.command.ReplaceColor { from = teal, to = orange }
app.command.Outline { color = teal, matrix = "horizontal" }
assertPixels "toot toot toot"
app.command.MaskByColor { color = teal }
app.command.Clear()
app.command.DeselectMask()
app.command.AutocropSprite()
app.command.CanvasSize { left = 1 }
assertPixels ".oo .oo .oo"

app.command.NewLayer { name = "Top" }
app.fgColor = teal
sprite.selection:select(0, 0, 2, 1)
app.command.Fill()
app.command.MoveMask { target = "content", direction = "down", quantity = 1 }
app.command.MergeDownLayer()
assertPixels ".oo tto .oo"
app.command.DeselectMask()
app.command.Rotate { angle = "90" }
assertPixels ".t. oto ooo"
app.bgColor = teal
app.command.BackgroundFromLayer()
assertPixels "ttt oto ooo"
assert(sprite.backgroundLayer == app.layer)
sprite:crop(1, 1, 2, 1)
app.command.SpriteSize { scale = 2 }
assertPixels "ttoo ttoo"

app.command.ColorQuantization()
app.command.ChangePixelFormat { format = "indexed" }
assert(app.image.colorMode == ColorMode.INDEXED and Color(app.image:getPixel(0, 0)) == teal)
app.command.ChangePixelFormat { format = "rgb" }
app.command.InvertColor()
assert(app.image:getPixel(0, 0) == app.pixelColor.rgba(252, 156, 154))

app.command.NewFrame()
app.command.GotoNextFrame()
assert(#sprite.frames == 2 and app.frame.frameNumber == 1)
app.events:on("beforecommand", function(event) event.stopPropagation() end)
app.command.NewFrame()
assert(#sprite.frames == 2)
print "passed"
